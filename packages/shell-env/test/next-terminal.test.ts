import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { shellHome } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { shellEnv, shellEnvSync, traceVariable } from '../src/index.js';

// As powerlevel10k does, this stand-in loads once, and drops its cache at a first prompt that the cache did not draw.
const THEME = `
(( $+__p9k_sourced )) && return
typeset -gr __p9k_sourced=13
_p9k_precmd() { [[ -t 1 ]] || rm -f ~/.cache/p10k-instant-prompt-me.zsh }
precmd_functions+=(_p9k_precmd)
`;
const HISTORY = 'one\ntwo\nthree\n';

const HOMES: Record<string, Record<string, string>> = {
  zsh: {
    theme: THEME,
    '.cache/p10k-instant-prompt-me.zsh': 'cached',
    '.zcompdump': '#files: 9999\tversion: 5.9\n',
    '.zsh_history': HISTORY,
    '.zshrc': `source ~/theme
HISTFILE=~/.zsh_history SAVEHIST=2 HISTSIZE=2; unsetopt append_history
print '# for another fpath' > ~/new; mv ~/new ~/.zcompdump; zcompile ~/.zcompdump
export MARK=yes`,
  },
  'zsh, deferred': {
    theme: THEME,
    '.cache/p10k-instant-prompt-me.zsh': 'cached',
    '.zshrc': "sched +1 'source ~/theme'; export MARK=yes",
  },
  bash: {
    '.bash_history': HISTORY,
    '.bashrc': "HISTSIZE=2; PROMPT_COMMAND='history -w'\nexport MARK=yes",
  },
};

const describeFiles = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => `${path} ${Math.round(statSync(path).mtimeMs / 1000)} ${readFileSync(path, 'utf8')}`)
    .sort();

test.for(Object.entries(HOMES))(
  'a probe and a trace leave history and caches alone in %s',
  async ([shell, files], context) => {
    const { env, home } = shellHome(context, shell.replace(/,.*/, ''), files);
    const before = describeFiles(home);
    expect((await shellEnv({ env })).env.MARK).toBe('yes');
    expect(shellEnvSync({ env }).env).not.toHaveProperty('__p9k_sourced');
    expect((await traceVariable('MARK', { env })).method).toBe('trace');
    expect(describeFiles(home)).toEqual(before);
  },
);
