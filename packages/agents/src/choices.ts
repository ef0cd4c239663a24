// What an agent's entry is told of a launch, so that it can make the user's rows hold against its own settings.
import { dirname } from 'node:path';
import type { ProbeTools } from './auth.js';

export interface ChoiceTools {
  /** The launch's environment. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
  /** The root of the repository around `cwd`, and for a worktree that of its main checkout. */
  findRepositories(): string[];
  /** The names that rows and `--env` have set or unset. A shared row or a `"*"` row is not `forThisAgent`. */
  readonly chosen: ReadonlyMap<string, { readonly forThisAgent: boolean }>;
  /** Whether the ACP command is started. The variables that an entry gives must not depend on it, or on `args`. */
  readonly acp: boolean;
  readonly args: readonly string[];
  /** A JSON, TOML or .env file, or `undefined` if it is missing or broken. */
  readConfig(file: string): unknown;
  /** JSON that may have comments, or `undefined` if it is broken. */
  parseJson(text: string | undefined): unknown;
  listFolder(folder: string): string[];
}

/** For an entry that must ask the installed program how to start it. */
export interface StartTools extends Pick<ProbeTools, 'run'> {
  /** Those after the agent's `command`. */
  readonly args: readonly string[];
  /** Whether a row or `--env` has given this variable a value that must hold. */
  isChosen(name: string): boolean;
}

export type AskingTools = Pick<ProbeTools, 'env' | 'run'> & Pick<ChoiceTools, 'parseJson'>;

/** A row that the agent would not use. */
export interface Conflict {
  readonly variable: string;
  /** It names the file, and holds no value. */
  readonly reason: string;
  readonly advice: string;
  /** The file sets the variable itself, so a row that unsets it would not hold either. */
  readonly setByFile?: boolean;
}

export interface Enforcement {
  readonly vars?: Readonly<Record<string, string>>;
  /** They go before the user's, and hold no value. */
  readonly args?: readonly string[];
  readonly conflicts?: readonly Conflict[];
}

/** Those of `names` to which a row or `--env` has given a value. */
export function chosenOf({ chosen, env }: ChoiceTools, names: readonly string[]): string[] {
  return names.filter((name) => chosen.has(name) && env[name]);
}

/** What a parsed file has under these keys. */
export function at(data: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (inner, key) => (Object.hasOwn(tableOf(inner), key) ? tableOf(inner)[key] : undefined),
    data,
  );
}

export function textAt(data: unknown, ...keys: string[]): string | undefined {
  const found = at(data, ...keys);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function tableOf(data: unknown): Record<string, unknown> {
  return typeof data === 'object' && data !== null ? (data as Record<string, unknown>) : {};
}

/** The values of a flag, written as `--flag value` or `--flag=value`. */
export function flagValues(args: readonly string[], ...flags: string[]): string[] {
  return args.flatMap((word, index) => {
    if (flags.includes(word)) return args[index + 1] ?? [];
    return flags.some((flag) => word.startsWith(`${flag}=`)) ? word.slice(word.indexOf('=') + 1) : [];
  });
}

export function isSameAddress(a: string | undefined, b: string | undefined): boolean {
  return a?.replace(/\/$/, '') === b?.replace(/\/$/, '');
}

/** From a folder up to the root. */
export function foldersAbove(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}
