// Builds the CLI when npm installs this repository from a git URL.
import { execFileSync } from 'node:child_process';

// Under pnpm this is only the end of an ordinary install.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // With these, npx and pnpm would install into the user's global folder.
  const isGlobal = ([name]) => /^npm_config_(global|location|prefix|\w+_prefix)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isGlobal(entry)));
  const pnpm = (...args) => execFileSync('npx', ['-y', 'pnpm@10.34.10', ...args], { env, stdio: 'inherit' });
  // npm has just made a node_modules of its own.
  pnpm('install', '--frozen-lockfile', '--config.confirmModulesPurge=false');
  pnpm('run', 'build:cli');
}
