// What a tool author writes today: npm's shell-env, then a spawn.
import { spawn } from 'node:child_process';
import { shellEnv } from 'shell-env';

const [command, ...args] = process.argv.slice(2);
spawn(command, args, { env: await shellEnv(process.env.SHELL), stdio: 'inherit' }).on(
  'exit',
  (code) => (process.exitCode = code),
);
