// What the manual names exists: its commands, its flags, and the fields of its JSON.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commit, need, scratch, scriptedAgent, slipway } from '@slipway/testkit';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { allGroups } from '../src/program/groups.js';
import { createProgram } from '../src/program/program.js';

const root = join(import.meta.dirname, '../../..');
const read = (file: string): string => readFileSync(join(root, file), 'utf8');
const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    name.endsWith(ending) ? join(folder, name) : [],
  );
const spansOf = (text: string): string[] => [...text.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span);

/** The two cells of each row of the tables between two headings of the reference. */
function rowsBetween(from: string, until: string): [string, string][] {
  const section = read('docs/cli.md').split(`## ${from}`)[1]!.split(`## ${until}`)[0]!;
  return [...section.matchAll(/^\| (`.*?) +\| (.*?) +\|$/gm)].map(([, left = '', right = '']) => [
    left,
    right,
  ]);
}

const program = createProgram(allGroups());
const child = (parent: Command, word = ''): Command | undefined =>
  parent.commands.find((command) => [command.name(), ...command.aliases()].includes(word));
const hasFlag = (command: Command, flag: string): boolean =>
  flag === '--help' || command.options.some(({ long, short }) => flag === long || flag === short);
const everyCommand = (parent: Command): Command[] => [parent, ...parent.commands.flatMap(everyCommand)];

/** Whether a usage such as `send S TEXT [--wait]` names a command, and only flags of it. */
function exists(usage: string): boolean {
  const words = usage
    .replace(/"[^"]*"|'[^']*'/g, 'TEXT')
    .replace(/[[\]]/g, '')
    .split(/ (?:--|[|#<>&]+) |\)/)[0]!
    .trim()
    .split(/ +/);
  let command = program;
  for (const word of words.filter((_, index) => !words[index - 1]?.startsWith('--host'))) {
    if (command.commands.length === 0 || !/^[a-z]/.test(word)) continue;
    const next = child(command, word);
    if (!next) return false;
    command = next;
  }
  const flags = words.flatMap((word) => /^--?[a-z][\w-]*/.exec(word) ?? []);
  return flags.every((flag) => everyCommand(command).some((candidate) => hasFlag(candidate, flag)));
}

test('every `slipway` command in the manual exists, with its flags', () => {
  const usages = ['README.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [...read(page).matchAll(/(?:^|^\$ |`|\| )slipway ([a-z-][^`\n]*)/gm)].map(([, usage = '']) => usage),
  );
  expect(usages.length).toBeGreaterThan(50);
  expect(usages.filter((usage) => !exists(usage))).toEqual([]);
  expect(['sned S', 'send S --wiat', 'queue drop'].filter(exists)).toEqual([]);
});

test('so does each flag that the manual names by itself', () => {
  // These are flags of the agents.
  const foreign = ['--settings', '--yolo'];
  const flags = filesIn('docs', '.md')
    .filter((page) => !page.endsWith('benchmarks.md'))
    .flatMap((page) => read(page).match(/(?<=`)--[a-z][\w-]*/g) ?? []);
  expect(flags.length).toBeGreaterThan(50);
  expect(flags.filter((flag) => !foreign.includes(flag) && !exists(flag))).toEqual([]);
});

test("the README's crew can be applied", async (context) => {
  need(context, 'tmux');
  const home = scratch();
  const agent = { acp: scriptedAgent() };
  home.preferences({ agents: { claude: agent, codex: agent, gemini: agent } });
  const cwd = await commit(home, 'project');
  home.write('project/crew.yaml', /```yaml\n(.*?)```/s.exec(read('README.md'))![1]!);
  const { stdout, stderr } = await slipway(home, ['apply', 'crew.yaml', '--dry-run', '--json'], { cwd });
  expect(stderr).not.toContain('crew.yaml:');
  const { changes } = JSON.parse(stdout) as { changes: { name: string }[] };
  expect(changes.map(({ name }) => name).toSorted()).toEqual(['fixer', 'mend', 'reviewer']);
});

type Shape = { [field: string]: Shape | [Shape] | null };

/** From the reference's notation, such as `{id, last?: {at}, turns: [{text}]}`. */
const parseShape = (text: string): Shape =>
  JSON.parse(
    text.replace(/([\w?]+)(:?)/g, (_, field: string, colon: string) => `"${field}":${colon ? '' : 'null'}`),
  );

function findMissing(shape: Shape[string], value: unknown, path: string): string[] {
  if (!shape || value === null) return [];
  if (Array.isArray(shape))
    return (value as unknown[]).flatMap((item) => findMissing(shape[0], item, `${path}[]`));
  return Object.entries(shape).flatMap(([field, inner]) => {
    const member = (value as Record<string, unknown>)[field.replace('?', '')];
    if (member !== undefined) return findMissing(inner, member, `${path}.${field}`);
    return field.endsWith('?') ? [] : [`${path}.${field}`];
  });
}

test('each command prints the fields that the reference promises', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({
    agents: { a: { acp: scriptedAgent() } },
    'agent-env-vars': { a: [{ name: 'A', value: 'b' }] },
  });
  const cwd = await commit(home, 'project');
  const shapes = new Map(
    rowsBetween('JSON', 'Limits').flatMap(([commands, fields]) =>
      fields.startsWith('`{')
        ? spansOf(commands).map((name) => [name, parseShape(spansOf(fields)[0]!)] as const)
        : [],
    ),
  );
  // The commands of one step run together.
  const steps = [
    [
      'start a --name s --acp',
      'env',
      'which sh',
      'vars list',
      'agents ls',
      'options a',
      'daemon status',
      'slack status',
      'hosts ls',
      'doctor preferences',
      'workspace status',
    ],
    ['send s hello --wait', 'schedule add s --cron @yearly text'],
    ['ls', 'history', 'usage', 'drift', 'schedule ls'],
    ['rm s'],
    ['trash ls'],
    ['trash restore s'],
  ];
  for (const step of steps) {
    const missing = await Promise.all(
      step.map(async (line) => {
        const { stdout, stderr, exitCode } = await slipway(home, [...line.split(' '), '--json'], { cwd });
        expect(exitCode, `${line}: ${stderr}`).toBe(0);
        const name = [...shapes.keys()].find((key) => `${line} `.startsWith(`${key} `));
        return name ? findMissing(shapes.get(name)!, JSON.parse(stdout), name) : [];
      }),
    );
    expect(missing.flat()).toEqual([]);
  }
});

test('a field that only some results have is at least one that the code declares', () => {
  const sources = ['apps', 'packages'].flatMap((kind) =>
    readdirSync(join(root, kind)).flatMap((name) => filesIn(join(kind, name, 'src'), '.ts')),
  );
  const declared = new Set(sources.flatMap((file) => read(file).match(/\w+(?=\??:)/g) ?? []));
  const shapes = rowsBetween('JSON', 'Limits').flatMap(([, fields]) => spansOf(fields));
  const optional = shapes.flatMap((shape) => shape.match(/\w+(?=\?)/g) ?? []);
  expect(optional.length).toBeGreaterThan(30);
  expect(optional.filter((field) => !declared.has(field))).toEqual([]);
});
