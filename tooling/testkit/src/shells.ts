import { symlinkSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { need } from './programs.js';
import { scratch, type Scratch } from './scratch.js';

export interface TestShell {
  name: string;
  /** A start-up file that the shell reads in a new terminal. */
  file: string;
  /** A line of that file which exports a variable. */
  exports(name: string, value: string): string;
}

const posix: TestShell['exports'] = (name, value) => `export ${name}='${value}'\n`;
const csh: TestShell['exports'] = (name, value) => `setenv ${name} '${value}'\n`;

export const SHELLS: TestShell[] = [
  { name: 'bash', file: '.bash_profile', exports: posix },
  { name: 'zsh', file: '.zshrc', exports: posix },
  { name: 'dash', file: '.profile', exports: posix },
  { name: 'ksh', file: '.kshrc', exports: posix },
  { name: 'mksh', file: '.mkshrc', exports: posix },
  { name: 'yash', file: '.yashrc', exports: posix },
  { name: 'ash', file: '.profile', exports: posix },
  {
    name: 'fish',
    file: '.config/fish/config.fish',
    exports: (name, value) => `set -gx ${name} '${value}'\n`,
  },
  { name: 'tcsh', file: '.tcshrc', exports: csh },
  { name: 'csh', file: '.cshrc', exports: csh },
  { name: 'xonsh', file: '.xonshrc', exports: (name, value) => `$${name} = '${value}'\n` },
  { name: 'nu', file: '.config/nushell/config.nu', exports: (name, value) => `$env.${name} = '${value}'\n` },
  { name: 'elvish', file: '.config/elvish/rc.elv', exports: (name, value) => `set E:${name} = '${value}'\n` },
  {
    name: 'pwsh',
    file: '.config/powershell/profile.ps1',
    exports: (name, value) => `$env:${name} = '${value}'\n`,
  },
];

/** A scratch home whose SHELL is the real `name`, through a link when `linkAs` is given. */
export function shellHome(
  context: Parameters<typeof need>[0] & Partial<Pick<TestContext, 'onTestFinished'>>,
  name: string,
  files: Record<string, string> = {},
  linkAs?: string,
): Scratch & { shell: string } {
  if (name === 'ash') return shellHome(context, 'busybox', files, 'ash');
  const program = need(context, name);
  const home = scratch(files, undefined, context.onTestFinished);
  const shell = linkAs ? home.path(linkAs) : program;
  if (linkAs) symlinkSync(program, shell);
  // Without this folder, an interactive fish spends seconds in the background on parsing man pages.
  if (name === 'fish' || Object.keys(files).some((file) => file.includes('fish'))) {
    home.write('.local/share/fish/generated_completions/.keep', '');
    home.write('.cache/fish/generated_completions/.keep', '');
  }
  return { ...home, shell, env: { ...home.env, SHELL: shell } };
}
