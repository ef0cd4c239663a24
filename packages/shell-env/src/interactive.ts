import { join } from 'node:path';
import { describeShell, quote } from '@slipway/exec-line';

export interface InteractiveShellOptions {
  /** Its path. */
  readonly shell: string;
  readonly cwd: string;
  /** Its whole environment. */
  readonly env: Readonly<Record<string, string>>;
  /** The variables that must hold after the start-up files. `null` removes one. */
  readonly pinned: readonly { readonly name: string; readonly value: string | null }[];
  /** A private folder for `files`. */
  readonly folder: string;
}

export interface InteractiveShell {
  readonly command: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  /** To be written before it starts, by path. They hold no value, and are the same for every shell of its kind. */
  readonly files: Record<string, string>;
}

interface Hook {
  /** Files that read the user's own and then run $SLIPWAY_AFTER. */
  files?: Record<string, string>;
  start(
    folder: string,
    env: Readonly<Record<string, string>>,
  ): { args: string[]; env?: Record<string, string> };
}

const AFTER = 'eval "$SLIPWAY_AFTER"\n';
const viaEnv = (own: string): Hook => ({
  files: { rc: `if [ -r "${own}" ]; then . "${own}"; fi\n${AFTER}` },
  start: (folder) => ({ args: ['-i'], env: { ENV: join(folder, 'rc') } }),
});
const bare = (...args: string[]): Hook => ({ start: () => ({ args }) });

// Start-up files give the prompt and aliases, but would undo the pinned variables, so those are set again after them.
// A shell with no place for that starts without its files: the environment has their result already.
const HOOKS: Record<string, Hook> = {
  bash: {
    files: viaEnv('$HOME/.bashrc').files,
    start: (folder) => ({ args: ['--rcfile', join(folder, 'rc'), '-i'] }),
  },
  zsh: {
    files: {
      // The /etc/zshrc of macOS has put the history under ZDOTDIR by now.
      '.zshrc': `[[ $HISTFILE == $ZDOTDIR/* ]] && HISTFILE=$SLIPWAY_ZDOTDIR\${HISTFILE#$ZDOTDIR}\nZDOTDIR=$SLIPWAY_ZDOTDIR; unset SLIPWAY_ZDOTDIR\nfor _slipway in .zshenv .zshrc; do [[ -r $ZDOTDIR/$_slipway ]] && source $ZDOTDIR/$_slipway; done\n${AFTER}`,
    },
    start: (folder, env) => ({
      args: ['-i'],
      env: { ZDOTDIR: folder, SLIPWAY_ZDOTDIR: env.ZDOTDIR ?? env.HOME ?? '' },
    }),
  },
  fish: { start: () => ({ args: ['-i', '-C', 'eval $SLIPWAY_AFTER'] }) },
  ksh: viaEnv('$HOME/.kshrc'),
  mksh: viaEnv('$HOME/.mkshrc'),
  yash: bare('--norcfile', '-i'),
  tcsh: bare('-f'),
  csh: bare('-f'),
  nu: bare('--no-config-file'),
  pwsh: bare('-NoProfile'),
  xonsh: bare('--no-rc', '--history-backend', 'dummy'),
  elvish: bare('-norc'),
};

/** A shell for a person, with their prompt and aliases, in a given environment. */
export function planInteractiveShell(options: InteractiveShellOptions): InteractiveShell {
  const { shell: command, cwd, pinned } = options;
  const { name: kind, dialect } = describeShell(command);
  const hook = HOOKS[kind] ?? viaEnv('/dev/null');
  const folder = join(options.folder, `shell-${kind}`);
  const files = Object.fromEntries(
    Object.entries(hook.files ?? {}).map(([file, content]) => [join(folder, file), content]),
  );
  const { args, env: more } = hook.start(folder, options.env);
  const env: Record<string, string> = { ...options.env, ...more };
  if (!hook.files && kind !== 'fish') return { command, args, env, files };

  const settable = pinned.filter(({ name }) => /^[A-Za-z_]\w*$/.test(name));
  const [set, unset] = dialect === 'fish' ? ['set -gx % "$@"', 'set -e'] : ['export %="$@"', 'unset'];
  const lines = settable.map(({ name: key, value }, index) => {
    if (value === null) return `${unset} ${key}`;
    env[`SLIPWAY_SEED_${index}`] = value;
    return `${set.replace('%', key).replace('@', `SLIPWAY_SEED_${index}`)}; ${unset} SLIPWAY_SEED_${index}`;
  });
  env.SLIPWAY_AFTER = [
    ...lines,
    `${unset} SLIPWAY_AFTER`,
    ...(more?.ENV ? ['unset ENV'] : []),
    `cd ${quote(cwd, dialect)}`,
  ].join('; ');
  return { command, args, env, files };
}
