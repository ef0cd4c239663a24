// What the text of the start-up files says, without running them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeShell } from '@slipway/exec-line';
import { findMiseConfigs } from '../probe/mise.js';
import type { Start } from '../probe/start.js';
import { ancestors, filesIn, withSourcedFiles } from '../cache/watched.js';
import { escapeRegExp, type Sources } from './sources.js';
import type { Origin, Place } from './types.js';

const SHELLS = ['bash', 'zsh', 'fish', 'ksh', 'mksh', 'yash', 'tcsh', 'nu', 'xonsh', 'elvish', 'pwsh'];
// Places where people put variables, and that no shell reads.
const OTHER_FILES = [
  '.env',
  '.xprofile',
  '.xsessionrc',
  '.pam_environment',
  '.config/environment.d',
  '.zshrc.local',
  '.bash_aliases',
];

/** Matches a line that gives the variable a value, in any shell. */
export function assignmentOf(name: string): RegExp {
  const word = escapeRegExp(name);
  const path = name === 'PATH' ? String.raw`|\bfish_add_path\b|\bpath\+?=\(|\bset +path\b` : '';
  return new RegExp(
    String.raw`(?<![\w$={-])${word}\+?=|\b(setenv|set(?! -\w*[eq])( +--?\w+)*|set-env) +(E:)?${word}\b|\$(env[.:])?${word} *\+?=(?!=)${path}`,
  );
}

/** The lines of mise's configs that give the variable a value, the nearest folder's first. */
export function findInMiseConfigs(name: string, cwd: string, sources: Sources): Place[] {
  const key = new RegExp(String.raw`^\s*(env\.)?["']?${escapeRegExp(name)}["']?\s*=`);
  return findMiseConfigs(cwd).flatMap(({ file }) => sources.find(file, key));
}

function removalOf(name: string): RegExp {
  return new RegExp(
    String.raw`\b(unset|unsetenv|unset-env|hide-env|del|set +(-\w*e\w*|--erase))\b[^;&|]*?[ $:]${escapeRegExp(name)}\b`,
  );
}

/** The files that the shell reads by itself. Of its profiles, bash reads only the first that it finds. */
export function ownFiles({ shell, env }: Start): string[] {
  const { name, startupFiles } = describeShell(shell);
  const files = startupFiles(env).flatMap((path) => [path, ...filesIn(path)]);
  const profiles = ['.bash_profile', '.bash_login', '.profile']
    .map((file) => join(env.HOME ?? '', file))
    .filter((file) => existsSync(file));
  return name === 'bash' ? files.filter((file) => !profiles.slice(1).includes(file)) : files;
}

/** Every file in which someone may have meant to set a variable for this folder. */
export function candidateFiles(start: Start, filesRead: readonly string[]): string[] {
  const { env, cwd } = start;
  const others = [
    ...SHELLS.flatMap((shell) => describeShell(shell).startupFiles(env)),
    ...OTHER_FILES.map((file) => join(env.HOME ?? '', file)),
    ...ancestors(cwd).map((folder) => join(folder, '.envrc')),
    join(cwd, '.env'),
    '/etc/environment',
  ];
  return [...withSourcedFiles([...filesRead, ...ownFiles(start), ...others], env)];
}

/** The lines that would set or unset it if they ran, in the shell's own files and those that they source by name. */
export function searchOrigins(name: string, start: Start, sources: Sources): Origin[] {
  return [...withSourcedFiles(ownFiles(start), start.env)].flatMap((file) =>
    [
      ...sources
        .find(file, assignmentOf(name))
        .map((place): Origin => ({ ...place, action: 'set', via: [] })),
      ...sources.find(file, removalOf(name)).map((place): Origin => ({ ...place, action: 'unset', via: [] })),
    ].sort((a, b) => a.line - b.line),
  );
}
