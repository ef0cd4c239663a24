// What a program was started with, as keyed digests. It holds no value.
import { createHmac, randomBytes } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import type { LaunchPlan, Resolver, ResolverOptions } from '@slipway/launch';
import { startingEnv } from '@slipway/shell-env';
import type { RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';
import type { Run } from './types.js';

export interface LaunchDigest {
  /** The start of the run that it describes. */
  readonly run: number;
  readonly key: string;
  readonly variables: Readonly<Record<string, { readonly digest: string; readonly layer: string }>>;
  /** PATH, folder by folder. */
  readonly folders: readonly string[];
  /** Of what preferences say for each name, which can be compared without running anything. */
  readonly rows: Readonly<Record<string, string>>;
  readonly program: { readonly path: string; readonly stamp: string };
}

const text = z.string();
export const FORMAT: RecordFormat<LaunchDigest> = {
  version: 2,
  schema: z.object({
    run: z.number(),
    key: text,
    variables: z.record(text, z.object({ digest: text, layer: text })),
    folders: z.array(text),
    rows: z.record(text, text),
    program: z.object({ path: text, stamp: text }),
  }),
};
// What direnv and mise note for themselves, such as the times of files.
const BOOKKEEPING = /^(DIRENV_|_+MISE_)/;

export const digestOf = (key: string, value: string): string =>
  createHmac('sha256', key).update(value).digest('base64url').slice(0, 16);

export function digestLaunch(
  run: Run,
  plan: LaunchPlan,
  resolver: Resolver,
  callerEnv: ResolverOptions['env'],
): LaunchDigest {
  const key = randomBytes(16).toString('hex');
  return {
    run: run.startedAt,
    key,
    ...digestEnvironment(callerEnv, key, plan),
    rows: digestRows(key, resolver, run),
    program: { path: plan.program, stamp: stampOf(plan.program) },
  };
}

/** Without what depends on who asks, such as the caller's display and the folder of its Node. */
export function digestEnvironment(
  callerEnv: ResolverOptions['env'],
  key: string,
  { resolution }: LaunchPlan,
): Pick<LaunchDigest, 'variables' | 'folders'> {
  const given: Record<string, string> = startingEnv({ env: callerEnv });
  // A git token with a known end is new at each launch, and renews itself.
  const renewed = resolution.variables.flatMap(({ name, value }) =>
    name.startsWith('SLIPWAY_GIT_EXPIRES_') ? [value, resolution.env[name.replace('EXPIRES', 'TOKEN')]] : [],
  );
  const own = resolution.variables.filter(
    ({ name, layer, value }) =>
      value !== null &&
      layer !== 'call' &&
      !(layer === 'git' && renewed.includes(value)) &&
      !BOOKKEEPING.test(name) &&
      (name === 'PATH' || given[name] !== value),
  );
  return {
    variables: Object.fromEntries(
      own.map(({ name, layer, value }) => [name, { layer, digest: digestOf(key, `${name}=${value}`) }]),
    ),
    folders: resolution.path.flatMap(({ folder, layer }) =>
      layer === 'floor' ? [] : [digestOf(key, folder)],
    ),
  };
}

export function digestRows(
  key: string,
  resolver: Resolver,
  { agent, cwd, env }: Run,
): Record<string, string> {
  const rows = resolver
    .rowsFor(agent, cwd)
    .flatMap(({ row }) =>
      Object.hasOwn(env, row.name)
        ? []
        : [
            [
              row.name,
              `${row.kind} ${'value' in row ? row.value : 'command' in row ? row.command + (row.refresh ?? '') : ''}`,
            ] as const,
          ],
    );
  const { credentials } = resolver.preferences.git;
  const all = [
    ...rows,
    ...(credentials.length > 0 ? [['git.credentials', JSON.stringify(credentials)] as const] : []),
  ];
  return Object.fromEntries(all.map(([name, definition]) => [name, digestOf(key, definition)]));
}

/** Changes when an upgrade replaces the file, or points its link at another. */
export function stampOf(program: string): string {
  try {
    const { ino, size, mtimeMs, birthtimeMs } = statSync(realpathSync.native(program));
    return `${ino} ${size} ${mtimeMs} ${birthtimeMs}`;
  } catch {
    return '';
  }
}
