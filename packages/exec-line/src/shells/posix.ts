import { quote, quoteCommand } from '../quote.js';
import { loginFlags, RESTORE_STREAMS, type Folders, type ShellEntry } from './entry.js';

interface Variant {
  aliases?: string[];
  cd?: string;
  firstPrompt?: string;
  files?: (folders: Folders) => string[];
}

// Under -c bash has not loaded its history, so the common `history -w` in PROMPT_COMMAND would erase it.
const BASH_PROMPT =
  '\\enable -n history; function history { :; }; for _slipway in "${PROMPT_COMMAND[@]}"; do \\eval "$_slipway"; done; \\unset _slipway';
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
    cd: '\\builtin cd',
    firstPrompt: BASH_PROMPT,
    files: (folders) => [
      '/etc/bash.bashrc',
      '/etc/bashrc',
      ...inHome('.bash_profile', '.bash_login', '.bashrc')(folders),
    ],
  }),
  posixShell('zsh', {
    cd: '\\builtin \\cd',
    firstPrompt: ZSH_PROMPT,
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
  posixShell('yash', { files: inHome('.yash_profile', '.yashrc', '.config/yash') }),
  posixShell('ash', {}),
];

function posixShell(
  name: string,
  { aliases, cd = '\\cd', firstPrompt, files = profiles }: Variant,
): ShellEntry {
  return {
    name,
    aliases,
    dialect: 'posix',
    streams: 'shell',
    startupFiles: files,
    args(request) {
      const { argv, cwd, stdoutFile, interactive, guardStreams } = request;
      // `exec` skips logout files and exit traps, which can be slow or end an ssh-agent that the result names.
      const exec = [
        '\\exec',
        quoteCommand(argv),
        guardStreams && RESTORE_STREAMS,
        stdoutFile && `>${quote(stdoutFile)}`,
      ];
      const script = [
        '\\set +eu',
        `${cd} ${quote(cwd)}`,
        interactive && firstPrompt,
        exec.filter(Boolean).join(' '),
      ];
      return [...loginFlags(request), script.filter(Boolean).join('; ')];
    },
  };
}
