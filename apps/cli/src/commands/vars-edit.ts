import { createReadStream } from 'node:fs';
import {
  parseDotenv,
  removeRows,
  setRows,
  setRowsEnabled,
  type RowEntry,
  type RowsTarget,
} from '@slipway/preferences';
import { checkRows } from '@slipway/preferences/schema';
import { openPreferences } from '../context.js';
import { CommandError, UsageError } from '../exit.js';
import { ensureLauncher } from '../self.js';
import { ask, readAll } from '../ui/input.js';
import { print, printWarnings } from '../ui/output.js';

export async function set(
  agent: string,
  name: string,
  { command }: { command?: string },
  hasExtra: boolean,
): Promise<void> {
  if (hasExtra || name.includes('=')) {
    throw new UsageError(
      'A value on the command line would show in ps and in your history',
      `Give only the name, then type the value or pipe it in.`,
    );
  }
  checkName(name);
  const target = await findTarget(agent);
  await save(target, [command === undefined ? { name, value: await readValue(name) } : { name, command }]);
  print([`Set ${name} for ${agent}.`]);
}

export async function unset(agent: string, name: string): Promise<void> {
  checkName(name);
  await save(await findTarget(agent), [{ name, unset: true }]);
  print([`${agent} will start without ${name}.`]);
}

export async function change(
  verb: 'enable' | 'disable' | 'remove',
  agent: string,
  name: string | undefined,
  { index }: { index?: string },
): Promise<void> {
  if ((name === undefined) === (index === undefined) || !/^\d+$/.test(index ?? '0')) {
    throw new UsageError('Give either a name, or --index with a number', '`slipway vars list` shows both.');
  }
  const target = await findTarget(agent, { orStray: true });
  const selector = name ?? Number(index);
  await (verb === 'remove'
    ? removeRows(target, selector)
    : setRowsEnabled(target, selector, verb === 'enable'));
  print([
    `${{ enable: 'Enabled', disable: 'Disabled', remove: 'Removed' }[verb]} ${name ?? `row ${index}`} of ${agent}.`,
  ]);
}

export async function importFile(agent: string, file: string): Promise<void> {
  const target = await findTarget(agent);
  const content = await readAll(file === '-' ? process.stdin : createReadStream(file), {
    bytes: 5 * 1024 * 1024,
    name: '5 MB',
  }).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file}: ${error.message}`, 'Nothing was imported.');
  });
  const entries = parseDotenv(content, file === '-' ? 'stdin' : file);
  await save(
    target,
    entries.map(({ name, value }) => ({ name, value })),
  );

  printWarnings(
    entries
      .filter(({ unexpanded }) => unexpanded)
      .map(({ name }) => ({ message: `${name} holds a $ reference, which is kept as written` })),
  );
  const names = [...new Set(entries.map(({ name }) => name))];
  print([names.length > 0 ? `Set ${names.join(', ')} for ${agent}.` : `${file} holds no variables.`]);
}

/** `orStray` accepts rows under a name that is no agent, so that they can be cleared away. */
async function findTarget(agent: string, { orStray = false } = {}): Promise<RowsTarget> {
  const { home, preferences, catalog } = await openPreferences();
  if (!(orStray && preferences.rows.has(agent))) catalog.get(agent);
  return { file: home.preferences, agent };
}

async function save(target: RowsTarget, entries: RowEntry[]): Promise<void> {
  await setRows(target, entries);
  await ensureLauncher();
  printWarnings(
    checkRows(entries).flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'warning')),
  );
}

// Before the value is asked for.
function checkName(name: string): void {
  const [checked] = checkRows([{ name, value: '' }]);
  if (checked?.status === 'invalid') {
    throw new UsageError(
      `This is no variable's name: ${checked.problems[0]?.message.split(';')[0]}`,
      'A name is one word, such as ANTHROPIC_API_KEY.',
    );
  }
}

async function readValue(name: string): Promise<string> {
  const typed = process.stdin.isTTY
    ? await ask(`Value for ${name} (hidden): `, { hidden: true })
    : new TextDecoder('utf-8', { fatal: true }).decode(
        await readAll(process.stdin, { bytes: 128 * 1024, name: '128 kB for one variable' }),
      );
  // Usually the program before the pipe has failed, and the old value should stay.
  if (typed === '')
    throw new UsageError(
      `No value was given for ${name}`,
      'Nothing was changed. For an empty value, pipe in an empty line.',
    );
  return typed.replace(/\r?\n$/, '');
}
