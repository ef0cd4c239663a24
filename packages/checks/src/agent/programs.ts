import { realpathSync } from 'node:fs';
import type { Agent } from '@slipway/agents';
import type { CheckContext } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { advise } from '@slipway/errors';
import { formatCommand } from '@slipway/exec-line';
import type { LaunchPlan } from '@slipway/launch';
import type { Note, Pass } from '../pass.js';
import { readVersion } from '../machine/version.js';
import { checkNode, checkTestedVersion, findManifest } from './versions.js';

export interface Program {
  readonly role: 'command' | 'acp';
  readonly name: string;
  readonly install?: readonly string[];
  /** Absent when it is not installed. */
  readonly plan?: LaunchPlan;
  /** Why it is not on PATH, although it works in a terminal. */
  readonly cause?: { readonly message: string; readonly hint: string };
}

export interface ProgramFacts {
  readonly role: Program['role'];
  readonly name: string;
  readonly path: string;
  readonly source: string;
  /** Its package on npm, if it has one. */
  readonly package?: string;
  readonly version?: string;
  readonly shadowed: readonly string[];
}

const SOURCES: [RegExp, string][] = [
  [/\/mise\/(shims|installs)\//, 'mise'],
  [/\/\.?asdf\/(shims|installs)\//, 'asdf'],
  [/\/\.volta\//, 'Volta'],
  [/^\/nix\/|\/\.nix-profile\//, 'Nix'],
  [/\/(Cellar|Caskroom)\//, 'Homebrew'],
  [/\/\.bun\//, 'Bun'],
  [/\/\.?pnpm\//, 'pnpm'],
  [/\/node_modules\//, 'npm'],
  [/\/\.cargo\//, 'Cargo'],
  [/^\/snap\//, 'Snap'],
  [/\n\/(usr\/)?s?bin\//, 'system'],
];

// Packages that have an agent's name and nothing to do with it.
const NAMESAKES = /\/node_modules\/codex\/|\/Cellar\/amp\//;

/** The agent's program and, if that is another, its ACP adapter, as a launch would find them. */
export async function findPrograms(
  agent: Agent,
  { resolver, overrides }: Pick<Pass, 'resolver' | 'overrides'>,
): Promise<Program[]> {
  const roles = (['command', 'acp'] as const).filter(
    (role) => agent[role] && (role === 'command' || agent.acp?.[0] !== agent.command?.[0]),
  );
  const programs: Program[] = [];
  for (const role of roles) {
    const plan = await resolver
      .plan({ agent: agent.id, command: agent[role], overrides, enforceRows: false })
      .catch((error: { code?: string }) => {
        if (error.code !== 'NOT_FOUND') throw error;
        return undefined;
      });
    const name = agent[role]?.[0] ?? '';
    // Asking starts the shell again, which is not worth it for the adapter of an agent that was found.
    const worthAsking = !plan && !programs.some((earlier) => earlier.plan);
    const cause = worthAsking ? await (await resolver.inquire()).explainMissing(name) : undefined;
    programs.push({ role, name, install: agent.install?.[role], plan, cause });
  }
  return programs;
}

/** The command that runs the agent's own program: itself, or the copy inside its adapter. */
export function cliOf(agent: Agent, programs: readonly Program[]): string[] | undefined {
  const { role, plan } = programs.find((program) => program.plan) ?? {};
  const more = role === 'command' ? [] : agent.adapterCli;
  return plan && more && [plan.command, ...plan.args, ...more];
}

export async function inspectProgram(
  agent: Agent,
  program: Program,
  context: CheckContext,
): Promise<{ facts?: ProgramFacts; notes: Note[] }> {
  const { role, name, install, plan, cause } = program;
  const what = role === 'acp' ? `the ACP adapter ${name}` : name;
  if (cause) return { notes: [{ status: 'warn', text: cause.message, advice: cause.hint }] };
  if (!plan) {
    const fix = install && { description: `Install ${what}`, command: install };
    const advice = install
      ? `Install it with: ${formatCommand(install)}`
      : `Install ${name}, or correct its path in preferences.`;
    return { notes: [{ status: 'warn', text: `${what} was not found`, advice, fix }] };
  }

  const path = plan.program;
  const real = realpathSync(path);
  const copies = new Map(
    findExecutables(name, plan.env, plan.cwd)
      .toReversed()
      .map((copy) => [realpathSync(copy), copy]),
  );
  copies.delete(real);
  const shadowed = [...copies.values()].toReversed();
  const source = SOURCES.find(([pattern]) => pattern.test(`${path}\n${real}`))?.[1] ?? 'native';

  // A program that the catalog does not know might take --version for a prompt.
  const known =
    role === 'command' ? agent.family !== undefined : install !== undefined && agent.adapterCli !== undefined;
  const { version, broken } = known
    ? await readVersion(context, [plan.command, ...plan.args, '--version'], plan.env)
    : {};

  const otherVersions = known
    ? await Promise.all(
        shadowed.map(async (copy) => (await readVersion(context, [copy, '--version'], plan.env)).version),
      )
    : [];
  const notes: Note[] = [
    { text: `${name}${version ? ` ${version}` : ''} at ${path} (${source})` },
    ...shadowed.map((copy) => ({ text: `${copy} is shadowed by it on PATH` })),
    ...otherVersions.flatMap((other, index): Note[] =>
      version && other && other !== version
        ? [
            {
              status: 'warn',
              text: `There are two versions of ${name}: ${version} at ${path} is used, and ${other} at ${shadowed[index]} is not`,
              advice: advise`Remove one. ${{ action: 'locate-program', program: name }} shows what puts each on PATH.`,
            },
          ]
        : [],
    ),
  ];
  const manifest = NAMESAKES.test(real) ? undefined : findManifest(real);
  notes.push(
    ...checkTestedVersion(name, version, agent.tested?.[role]),
    ...(await checkNode(name, plan, manifest, context)),
  );
  // Another major version may be another package, as OpenCode's second is.
  const id = install?.[0] === 'npm' ? (source === 'npm' && manifest?.name) || install.at(-1) : undefined;
  const again = install && id ? installPackage(install, id) : install;
  const reinstall = again && `Install it with: ${formatCommand(again)}`;
  if (NAMESAKES.test(real))
    notes.push({
      status: 'fail',
      text: `${path} is an unrelated program with the same name`,
      advice: reinstall,
    });
  else if (broken)
    notes.push({
      status: 'warn',
      text: `${path} may not run: ${broken}`,
      advice: reinstall,
      // npm 12 leaves a stub where it has skipped the install script.
      fix: again && source === 'npm' ? { description: `Install ${what} again`, command: again } : undefined,
    });
  return {
    facts: {
      role,
      name,
      path,
      source,
      package: id,
      version,
      shadowed,
    },
    notes,
  };
}

/** An agent's `npm install` with its flags, for this package. */
export function installPackage(install: readonly string[], id: string, tag?: string): string[] {
  return [
    ...install.slice(0, -1).map((word) => word.replace(/^(--allow-scripts=).*/, `$1${id}`)),
    tag ? `${id}@${tag}` : id,
  ];
}
