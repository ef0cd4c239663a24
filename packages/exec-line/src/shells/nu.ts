import { quote, quoteCommand } from '../quote.js';
import type { ShellEntry } from './entry.js';

export const nu: ShellEntry = {
  name: 'nu',
  aliases: ['nushell'],
  dialect: 'nu',
  streams: 'line',
  startupFiles: ({ home, config, data }) => [
    `${config}/nushell`,
    `${config}/nushell/autoload`,
    `${data}/nushell/vendor/autoload`,
    ...['env.nu', 'config.nu', 'login.nu', 'autoload'].map(
      (name) => `${home}/Library/Application Support/nushell/${name}`,
    ),
  ],
  args({ argv, cwd, stdoutFile, interactive }) {
    const command = stdoutFile
      ? `${quoteCommand(argv, 'nu')} out> ${quote(stdoutFile, 'nu')}; exit`
      : `exec ${argv.map((word) => quote(word, 'nu')).join(' ')}`;
    // -c misses the autoload folders; -e runs after them.
    return ['-l', interactive ? '-e' : '-c', `cd ${quote(cwd, 'nu')}; ${command}`];
  },
};
