import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { locateHome } from '@slipway/home';
import {
  parseDotenv,
  removeRows,
  setRows,
  setRowsEnabled,
  type ListTarget,
  type RowEntry,
} from '@slipway/preferences';
import { checkRows, describeScope, listsOf } from '@slipway/preferences/schema';
import { openPreferences } from '../context.js';
import { CommandError, UsageError } from '../exit.js';
import { ensureLauncher } from '../self.js';
import { ask, readAll } from '../ui/input.js';
import { print, printWarnings } from '../ui/output.js';
import { changeWithKeychain, storeValue } from './vars-keychain.js';
import { keyOfFolder, splitAgent, type ScopeFlags } from './vars-scope.js';

type Flags = ScopeFlags &
  Partial<Record<'command' | 'refresh' | 'index', string> & Record<'plain' | 'keychain', boolean>>;

export async function set(words: string[], flags: Flags): Promise<void> {
  const { agent, rest } = splitAgent(words, flags, 1);
  const [name = ''] = rest;
  if (rest.length > 1 || name.includes('=')) {
    throw new UsageError(
      'A value on the command line would show in ps and in your history',
      `Give only the name${flags.all ? ', and no agent beside --all' : ''}, then type the value or pipe it in.`,
    );
  }
  checkName(name);
  const target = await findTarget(agent, flags);
  const { command, refresh, plain } = flags;
  if (refresh !== undefined && command === undefined)
    throw new UsageError('--refresh says how often a command is run', 'Give --command too.');
  const value = command === undefined ? await readValue(name) : '';
  const item = flags.keychain ? await storeValue(name, value) : undefined;
  const source = (item ?? command) === undefined ? { value } : { command: item ?? command, refresh };
  await save(target, [{ name, ...source, plain }], item);
  await report(`Set ${name} for ${describeScope(target)}.`);
}

export async function unset(words: string[], flags: Flags): Promise<void> {
  const [target, name] = await readWords(words, flags);
  checkName(name);
  await save(target, [{ name, unset: true }]);
  await report(`${describeScope(target)} will start without ${name}.`);
}

export async function change(
  verb: 'enable' | 'disable' | 'remove',
  words: string[],
  flags: Flags,
): Promise<void> {
  const { index } = flags;
  const { agent, rest } = splitAgent(
    words,
    flags,
    Number(index === undefined && words.length > Number(!flags.all && flags.folder === undefined)),
  );
  const [name] = rest;
  if ((name === undefined) === (index === undefined) || rest.length > 1 || !/^\d+$/.test(index ?? '0')) {
    throw new UsageError('Give either a name, or --index with a number', '`slipway vars list` shows both.');
  }
  const target = await findTarget(agent, flags, { orStray: true });
  const selector = name ?? Number(index);
  await (verb === 'remove'
    ? changeWithKeychain(target, () => removeRows(target, selector))
    : setRowsEnabled(target, selector, verb === 'enable'));
  await report(
    `${{ enable: 'Enabled', disable: 'Disabled', remove: 'Removed' }[verb]} ${name ?? `row ${index}`} of ${describeScope(target)}.`,
  );
}

export async function importFile(words: string[], flags: Flags): Promise<void> {
  const [target, file] = await readWords(words, flags);
  const content = await readAll(file === '-' ? process.stdin : createReadStream(file), {
    bytes: 5 * 1024 * 1024,
    name: '5 MB',
  }).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file}: ${error.message}`, 'Nothing was imported.');
  });
  const entries = parseDotenv(content, file === '-' ? 'stdin' : file);
  await save(
    target,
    entries.map(({ name, value }) => ({ name, value, plain: flags.plain })),
  );

  printWarnings(
    entries
      .filter(({ unexpanded }) => unexpanded)
      .map(({ name }) => ({ message: `${name} holds a $ reference, which is kept as written` })),
  );
  const names = [...new Set(entries.map(({ name }) => name))];
  await report(
    names.length > 0
      ? `Set ${names.join(', ')} for ${describeScope(target)}.`
      : `${file} holds no variables.`,
  );
}

async function readWords(words: string[], flags: Flags): Promise<[ListTarget, string]> {
  const { agent, rest } = splitAgent(words, flags, 1);
  if (rest.length > 1) throw new UsageError('--all stands in place of an agent', 'Leave out one of them.');
  return [await findTarget(agent, flags), rest[0] ?? ''];
}

/** `orStray` accepts rows under a name that is no agent, so that they can be cleared away. */
async function findTarget(
  agent: string | undefined,
  { folder }: Flags,
  { orStray = false } = {},
): Promise<ListTarget> {
  const { home, preferences, catalog } = await openPreferences();
  if (agent !== undefined && !(orStray && listsOf(preferences).some((list) => list.agent === agent)))
    catalog.get(agent);
  return { file: home.preferences, agent, folder: keyOfFolder(folder, preferences) };
}

/** Says what was done, and whom that has not reached. */
async function report(done: string): Promise<void> {
  print([done]);
  const home = locateHome(process.env);
  if (!existsSync(join(home.state, 'sessions'))) return;
  const stale = await (
    await import('../sessions.js')
  )
    .sessions()
    .listStaleRows()
    .catch(() => []);
  printWarnings(
    stale.map(({ name, rows }, index) => ({
      message: `The running session ${name} still has the old ${rows.join(', ')}`,
      hint: index === stale.length - 1 ? 'Use `slipway restart --stale --when-idle`.' : undefined,
    })),
  );
}

async function save(target: ListTarget, entries: RowEntry[], newItem?: string): Promise<void> {
  await changeWithKeychain(target, () => setRows(target, entries), newItem);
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
  // What is pasted at the prompt may have brought spaces along, unseen.
  return process.stdin.isTTY && /^\s*\S+\s*$/.test(typed) ? typed.trim() : typed.replace(/\r?\n$/, '');
}
