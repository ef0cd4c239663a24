import { quote, quoteCommand } from '../quote.js';
import { loginFlags, type ShellEntry } from './entry.js';

export const fish: ShellEntry = {
  name: 'fish',
  dialect: 'fish',
  streams: 'line',
  startupFiles: ({ config }) =>
    ['/etc/fish', `${config}/fish`].flatMap((folder) => [
      `${folder}/config.fish`,
      `${folder}/conf.d`,
      `${folder}/fish_variables`,
    ]),
  args(request) {
    const { argv, cwd, stdoutFile, interactive } = request;
    const script = [
      `builtin cd ${quote(cwd, 'fish')}`,
      interactive && 'emit fish_prompt',
      `exec ${quoteCommand(argv, 'fish')}${stdoutFile ? ` >${quote(stdoutFile, 'fish')}` : ''}`,
    ];
    return [...loginFlags(request), script.filter(Boolean).join('; ')];
  },
};
