// What a script can see of a built CLI, as sorted lines: its commands and flags, the fields of its JSON, and the daemon's routes.
import { setTimeout as delay } from 'node:timers/promises';
import { commit, RECORDER, run, scriptedAgent, type Scratch } from '@slipway/testkit';

type Cli = (...args: string[]) => Promise<string>;

/** A tour that makes each command print as many of its fields as it can. A command that a release lacks adds no line. */
const TOUR = `vars set recorder NAME --command true | vars list | vars list recorder | vars disable recorder NAME | vars enable recorder NAME
  | vars unset recorder HOME | env --agent recorder | explain NAME --agent recorder | explain PATH | explain PATH --trace | agents ls | which sh
  | prompt scripted hello | options scripted | start recorder --name a --worktree | send a hello | ls | logs a --screen
  | start scripted --name b --acp | send b hello --wait | logs b | wait b | send b hang | send b later | queue ls b | interrupt b | drift
  | start asker --name c | send c later | queue ls c | queue rm c | answer c yes | rm c | workspace status
  | schedule add a --name s --cron @yearly text | schedule run s | schedule ls | schedule pause s | schedule resume s | schedule rm s
  | slack link C1 a | slack status | slack unlink C1 | history | restart a | stop a | restore | rm a --force | rm b | trash ls | trash restore c | rm c | vars remove recorder NAME
  | doctor shell preferences recorder | daemon install --print | hosts ls | daemon start | daemon status | daemon stop`;

// Whether a new daemon has found a problem yet is a matter of timing, so only `daemon status` waits for one.
const BY_CHANCE = /^json daemon start: \.problems\[\]/;

export async function readSurface(home: Scratch, cliFile: string): Promise<string[]> {
  home.preferences({
    agents: {
      asker: { command: ['sh', '-c', 'printf "Trust it? (y/n)"; read word; clear; exec cat'] },
      recorder: { command: RECORDER },
      scripted: { acp: scriptedAgent() },
    },
  });
  const cwd = await commit(home, 'project');
  const cli: Cli = async (...args) => (await run(home, [process.execPath, cliFile, ...args], { cwd })).stdout;

  const lines = await listCommands(cli, []);
  for (const step of TOUR.split('|').map((text) => text.trim())) {
    if (step === 'daemon status') await waitForProblem(cli);
    const output = await cli(...step.split(' '), '--json');
    const json = output.startsWith('{\n')
      ? [output]
      : output.split('\n').filter((line) => line.startsWith('{'));
    // A failure promises nothing, since a later release may succeed there.
    for (const text of json.filter((item) => !/^ {2}"(error": \{|receipt": "failed)/m.test(item)))
      lines.push(...listFields(JSON.parse(text), `json ${step}: `));
    if (step === 'daemon status') lines.push(...(await listRoutes(home, JSON.parse(output).url)));
  }
  return [...new Set(lines)].filter((line) => !BY_CHANCE.test(line)).toSorted();
}

async function waitForProblem(cli: Cli): Promise<void> {
  for (let tries = 0; tries < 50 && !(await cli('daemon', 'status', '--json')).includes('"source"'); tries++)
    await delay(200);
}

async function listCommands(cli: Cli, words: readonly string[]): Promise<string[]> {
  const help = await cli(...words, '--help');
  const [own = ''] = help.split(/^Examples?:/m);
  const name = ['slipway', ...words].join(' ');
  const flags = [...own.matchAll(/^ {2}(-.*?)(?: {2}|$)/gm)].flatMap(
    ([, spelling = '']) => spelling.match(/(?<![\w-])--?[a-z][\w-]*/gi) ?? [],
  );
  const lines = [`command ${name}`, ...flags.map((flag) => `flag ${name} ${flag}`)];
  if (!/^Usage: .*\[command\]$/m.test(own)) return lines;
  for (const [, spellings = ''] of own.matchAll(/^ {2}(?!help\b|slipway\b)([a-z][\w|-]*)(?: [[<]| {2})/gm)) {
    const [first = '', ...aliases] = spellings.split('|');
    lines.push(
      ...aliases.map((alias) => `command ${name} ${alias}`),
      ...(await listCommands(cli, [...words, first])),
    );
  }
  return lines;
}

function listFields(value: unknown, path: string): string[] {
  if (Array.isArray(value))
    return [`${path} array`, ...value.flatMap((item) => listFields(item, `${path}[]`))];
  if (typeof value !== 'object' || value === null)
    return [`${path} ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, member]) => listFields(member, `${path}.${key}`));
}

interface Schema {
  type?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
}
type Content = { content?: Record<string, { schema: Schema }> };
type Operation = {
  parameters?: { name: string; in: string }[];
  requestBody?: Content;
  responses: Record<string, Content>;
};

async function listRoutes(home: Scratch, url: string): Promise<string[]> {
  const headers = { authorization: `Bearer ${home.read('.slipway/run/token')}` };
  const { paths } = (await (await fetch(`${url}/api/v1/openapi.json`, { headers })).json()) as {
    paths: Record<string, Record<string, Operation>>;
  };
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const route = `route ${method.toUpperCase()} ${path}`;
      const listContent = (label: string, { content = {} }: Content = {}): string[] =>
        Object.values(content).flatMap(({ schema }) => listSchema(schema, `${route} ${label} `));
      return [
        route,
        ...parameters.map((parameter) => `${route} ${parameter.in} ${parameter.name}`),
        ...listContent('takes', requestBody),
        ...listContent('gives', responses['200']),
      ];
    }),
  );
}

function listSchema(
  { type, properties = {}, items, anyOf = [], enum: choices = [], const: only }: Schema,
  path: string,
): string[] {
  return [
    ...(type ? [`${path} ${type}`] : []),
    ...[...choices, ...(only === undefined ? [] : [only])].map(
      (choice) => `${path} = ${JSON.stringify(choice)}`,
    ),
    ...anyOf.flatMap((schema) => listSchema(schema, path)),
    ...(items ? listSchema(items, `${path}[]`) : []),
    ...Object.entries(properties).flatMap(([key, schema]) => listSchema(schema, `${path}.${key}`)),
  ];
}
