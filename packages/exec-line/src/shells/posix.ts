import { quote, quoteCommand } from '../quote.js';
import { READ_BASH_FILES } from './bash-files.js';
import { loginFlags, RESTORE_HIGH_STREAMS, RESTORE_STREAMS, type Folders, type ShellEntry } from './entry.js';

interface Variant {
  aliases?: string[];
  streams?: 'shell' | 'high';
  cd?: string;
  firstPrompt?: string;
  /** A test of whether there is any hook to run. */
  hasHooks?: string;
  /** Reads the start-up files, in place of the shell itself. */
  readFiles?: string;
  files?: (folders: Folders) => string[];
}

// Under -c bash has not loaded its history, so the common `history -w` in PROMPT_COMMAND would erase it.
const BASH_PROMPT =
  '\\enable -n history; function history { :; }; for _slipway in "${PROMPT_COMMAND[@]}"; do \\eval "$_slipway"; done; \\unset _slipway';
// At a first prompt that its cache did not draw, powerlevel10k deletes that cache. So its hook is emptied, or it is told
// that it has been loaded. Not through the environment, which a tmux that the files start would hand to real terminals.
const MUTE_P10K =
  'if (( ${+__p9k_sourced} + ${+functions[_p9k_precmd]} )); then function _p9k_precmd { :; }; else \\builtin typeset +x __p9k_sourced=13; fi';
const ZSH_PROMPT =
  'for _slipway in \\precmd "${precmd_functions[@]}"; do \\typeset -f -- "$_slipway" && "$_slipway"; done; \\unset _slipway';

const profiles = ({ home, env }: Folders): string[] => [
  '/etc/profile',
  '/etc/profile.d',
  `${home}/.profile`,
  ...(env.ENV ? [env.ENV] : []),
];
const inHome =
  (...names: string[]) =>
  (folders: Folders) => [...profiles(folders), ...names.map((name) => `${folders.home}/${name}`)];

export const unknownShell: ShellEntry = posixShell('posix', {});

export const posixShells: ShellEntry[] = [
  posixShell('bash', {
    streams: 'high',
    cd: '\\builtin cd',
    firstPrompt: BASH_PROMPT,
    hasHooks: '[[ ${PROMPT_COMMAND[*]} ]]',
    readFiles: READ_BASH_FILES,
    files: (folders) => [
      '/etc/bash.bashrc',
      '/etc/bashrc',
      ...inHome('.bash_profile', '.bash_login', '.bashrc')(folders),
    ],
  }),
  posixShell('zsh', {
    cd: '\\builtin \\cd',
    firstPrompt: `${MUTE_P10K}; ${ZSH_PROMPT}`,
    hasHooks:
      '(( ${+functions[precmd]} + ${+functions[chpwd]} + ${#precmd_functions} + ${#chpwd_functions} ))',
    files: ({ home, env }) =>
      ['zshenv', 'zprofile', 'zshrc', 'zlogin'].flatMap((name) => [
        `/etc/${name}`,
        `/etc/zsh/${name}`,
        `${env.ZDOTDIR || home}/.${name}`,
      ]),
  }),
  posixShell('dash', {}),
  posixShell('ksh', { files: inHome('.kshrc') }),
  posixShell('mksh', { aliases: ['lksh'], files: inHome('.mkshrc') }),
  posixShell('yash', {
    firstPrompt: '\\eval -i -- "${PROMPT_COMMAND}"',
    hasHooks: '\\test "${PROMPT_COMMAND+x}"',
    files: inHome('.yash_profile', '.yashrc', '.config/yash'),
  }),
  posixShell('ash', {}),
];

function posixShell(
  name: string,
  { aliases, streams = 'shell', cd = '\\cd', firstPrompt, hasHooks, readFiles, files = profiles }: Variant,
): ShellEntry {
  return {
    name,
    aliases,
    dialect: 'posix',
    streams,
    startupFiles: files,
    args(request) {
      const { argv, cwd, stdoutFile, interactive, guardStreams, beforeHooksFile, prologue, epilogue } =
        request;
      // `exec` skips logout files and exit traps, which can be slow or end an ssh-agent that the result names.
      const exec = [
        '\\exec',
        quoteCommand(argv),
        guardStreams && streams === 'shell' && RESTORE_STREAMS,
        stdoutFile && `>${quote(stdoutFile)}`,
      ];
      const readsFiles = interactive && readFiles;
      const steps = [
        readsFiles && prologue,
        readsFiles,
        '\\set +eu',
        interactive &&
          hasHooks &&
          beforeHooksFile &&
          `${hasHooks} && ${quoteCommand(argv)} >${quote(beforeHooksFile)}`,
        `${cd} ${quote(cwd)}`,
        interactive && firstPrompt,
        epilogue,
      ]
        .filter(Boolean)
        .join('; ');
      // bash keeps the streams that a group has replaced, where no program that the files start inherits them.
      const guarded = `\\exec ${RESTORE_HIGH_STREAMS}; { ${steps}; \\trap - DEBUG; \\set +xv; } </dev/null >/dev/null 2>&1`;
      return [
        ...(readsFiles ? ['--noprofile'] : []),
        ...loginFlags(request),
        `${guardStreams && streams === 'high' ? guarded : steps}; ${exec.filter(Boolean).join(' ')}`,
      ];
    },
  };
}
