// `npm start`: the CLI, or Doctor when there are no arguments.
import { fileURLToPath } from 'node:url';

const cli = new URL('../../../apps/cli/dist/slipway.cjs', import.meta.url);
process.argv[1] = fileURLToPath(cli);
if (process.argv.length === 2) process.argv.push('doctor');

// npm has moved to the clone, and put the clone's own tools in front on PATH.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
process.env.PATH = process.env.PATH?.replace(/^.*?node-gyp-bin:/, '');
await import(cli.href);
