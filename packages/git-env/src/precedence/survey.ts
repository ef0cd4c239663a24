// Reads all the config that git may meet in a launch. It decides nothing.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { runProcess } from '@slipway/subprocess';
import { GitError } from '../error.js';
import { createGitRunner, type GitCall } from '../git/runner.js';
import { chooseSsh } from '../unattended/ssh.js';
import { hostnameOf, parseAddress, type Coverage, type Scope } from './address.js';
import { readNetrcs, type Netrc } from './netrc.js';

export interface Setting {
  /** Its section and name are in lower case. */
  readonly key: string;
  readonly value: string;
  /** A file's path, or the variables that hold it. */
  readonly source: string;
}

export interface Survey extends Coverage {
  /** What git reads in the launch's folder, in its order. */
  readonly active: readonly Setting[];
  /** That, and the config of submodules, of repositories just below, and behind every `includeIf`. */
  readonly all: readonly Setting[];
  /** The repositories that use git-lfs, with the settings that give its server. */
  readonly lfs: readonly { readonly folder: string; readonly servers: readonly Setting[] }[];
  readonly netrcs: readonly Netrc[];
}

const REMOTE = /^remote\..*\.(push)?url$/;
const LFS_SERVER = /^(lfs\.|remote\..*\.lfs)(push)?url$/;
const OTHER_ADDRESS = /^(submodule\..*\.url|branch\..*\.(push)?remote|remote\.pushdefault)$/;

export function holdsAddress({ key }: Setting): boolean {
  return [REMOTE, LFS_SERVER, OTHER_ADDRESS].some((pattern) => pattern.test(key));
}

/** @throws {GitError} when git is missing, or cannot read its config in the folder. */
export async function surveyConfig(scopes: readonly Scope[], call: GitCall): Promise<Survey> {
  const runner = createGitRunner({ timeoutMs: 10_000 });
  const list = (cwd: string, ...flags: string[]): Promise<string> =>
    runner.run(['config', '--list', '--null', '--show-origin', ...flags], { ...call, cwd });
  const visited = new Set<string>();
  const isNew = (path: string): boolean => !visited.has(path) && existsSync(path) && !!visited.add(path);

  async function readFile(file: string): Promise<Setting[]> {
    if (!isNew(file)) return [];
    return parseList(await list(call.cwd, '--includes', '--file', file).catch(skipBroken), call.cwd);
  }

  const lfs: Survey['lfs'][number][] = [];
  async function readRepository(folder: string, own: readonly Setting[]): Promise<Setting[]> {
    const modules = await readFile(join(folder, '.gitmodules'));
    // A repository's tracked files can give git only addresses.
    const tracked = [...modules, ...(await readFile(join(folder, '.lfsconfig')))].filter(holdsAddress);
    if (usesLfs(folder)) {
      const named = [...own, ...tracked].filter(({ key }) => LFS_SERVER.test(key));
      lfs.push({ folder, servers: named.length > 0 ? named : own.filter(({ key }) => REMOTE.test(key)) });
    }
    const paths = modules
      .filter(({ key }) => key.endsWith('.path'))
      .map(({ value }) => resolve(folder, value));
    return [...tracked, ...(await readOthers(paths))];
  }

  async function readOthers(folders: readonly string[]): Promise<Setting[]> {
    const found = folders
      .filter((folder) => isNew(join(folder, '.git')))
      .map(async (folder) => {
        const own = parseList(await list(folder, '--includes', '--local').catch(skipBroken), folder);
        return [...own, ...(await readRepository(folder, own))];
      });
    return (await Promise.all(found)).flat();
  }

  // A condition can come true later: on another branch, or in a new clone.
  async function addConditional(settings: readonly Setting[]): Promise<Setting[]> {
    for (const { source } of settings) visited.add(source);
    const files = settings
      .filter(({ key }) => /^includeif\..*\.path$/.test(key))
      .map(({ value, source }) =>
        resolve(
          dirname(source),
          value.replace(/^~(?=\/)/, () => call.env.HOME ?? '~'),
        ),
      );
    const more = (await Promise.all(files.map(readFile))).flat();
    return more.length > 0 ? [...settings, ...(await addConditional(more))] : [...settings];
  }

  const [listed, up] = await Promise.all([
    list(call.cwd),
    runner.run(['rev-parse', '--show-cdup'], call).catch(skipBroken),
  ]);
  const top = resolve(call.cwd, up.trim());
  const active = parseList(listed, top);
  const around = [...(await readRepository(top, active)), ...(await readOthers(listFolder(call.cwd)))];
  const all = await addConditional([...active, ...around]);
  const isLfsInstalled = all.some(({ key }) => key.startsWith('filter.lfs.'));
  const sshAliases = await resolveSshAliases(scopes, active, all, call);
  return { scopes, sshAliases, active, all, lfs: isLfsInstalled ? lfs : [], netrcs: readNetrcs(call.env) };
}

/** Git does nothing at all with config that it cannot read. */
function skipBroken(error: unknown): string {
  if (error instanceof GitError && error.code !== 'TIMEOUT') return '';
  throw error;
}

/** Git gives a file's path from the top of the repository. */
function parseList(output: string, top: string): Setting[] {
  return Array.from(
    output.matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g),
    ([, origin = '', key = '', value = '']) => ({
      key,
      value,
      source: origin.startsWith('file:')
        ? resolve(top, origin.slice('file:'.length))
        : "the environment's GIT_CONFIG variables",
    }),
  );
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function usesLfs(folder: string): boolean {
  try {
    return /^[^#\n]*\sfilter=lfs\b/m.test(readFileSync(join(folder, '.gitattributes'), 'utf8'));
  } catch {
    return false;
  }
}

/** A name such as `github-work` in ssh's config hides the host. `ssh -G` prints the config and does not connect. */
async function resolveSshAliases(
  scopes: readonly Scope[],
  active: readonly Setting[],
  all: readonly Setting[],
  { cwd, env, signal }: GitCall,
): Promise<Map<string, string>> {
  const names = all.flatMap((setting) => {
    const base = /^url\.(.*)\.(push)?insteadof$/.exec(setting.key)?.[1];
    const address = parseAddress(base ?? (holdsAddress(setting) ? setting.value : ''));
    if (address?.kind !== 'ssh' || !/^\w[\w.-]*$/.test(address.hostname)) return [];
    if (scopes.some((scope) => hostnameOf(scope) === address.hostname)) return [];
    // ssh compares an alias by case.
    const start = address.root.toLowerCase().lastIndexOf(address.hostname);
    return [address.root.slice(start, start + address.hostname.length)];
  });
  const ssh = chooseSsh(env, active.findLast(({ key }) => key === 'core.sshcommand')?.value);
  const resolved = [...new Set(names)].map(async (name): Promise<[string, string]> => {
    const argv = ['/bin/sh', '-c', `${ssh} "$@"`, 'ssh', '-G', name];
    const { stdout } = await runProcess(argv, { cwd, env, signal, timeoutMs: 5000 });
    return [name.toLowerCase(), /^hostname (.+)$/m.exec(stdout)?.[1] ?? name.toLowerCase()];
  });
  return new Map(await Promise.all(resolved));
}
