// `pnpm test:agents` and `pnpm soak`: installs the pinned agents outside the workspace, then runs their tests with no network.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { findProgram } from '../programs.js';

// Not in the lockfile: together they are over a gigabyte, which a contributor to one package does not need.
const PINNED = [
  '@anthropic-ai/claude-code@2.1.358',
  '@agentclientprotocol/claude-agent-acp@0.101.0',
  '@openai/codex@0.177.3',
  '@agentclientprotocol/codex-acp@2.13.0',
  '@google/gemini-cli@0.72.0',
  'opencode-ai@1.19.5',
];

if (process.platform !== 'linux' || !findProgram('unshare') || !findProgram('ip')) {
  console.error('Skipped: real agents run only in a Linux network namespace, which needs unshare and ip.');
  process.exit(process.env.SLIPWAY_REQUIRE_ALL === '1' ? 1 : 0);
}

const folder = join(process.env.SLIPWAY_TOOLS ?? '/var/tmp/slipway-tools', 'agents');
const stamp = join(folder, 'installed');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== PINNED.join()) {
  mkdirSync(folder, { recursive: true });
  await execa(
    'npm',
    ['install', '--prefix', folder, '--no-audit', '--no-fund', '--loglevel=error', ...PINNED],
    { cwd: folder, stdio: 'inherit' },
  );
  writeFileSync(stamp, PINNED.join());
}

const isolate = [
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  '--net',
  // For the soak's small disk.
  '--mount',
  'sh',
  '-c',
  'ip link set lo up && exec "$@"',
  'sh',
];
const { exitCode = 1 } = await execa('unshare', [...isolate, 'vitest', 'run', ...process.argv.slice(2)], {
  env: {
    SLIPWAY_SUITE: process.env.SLIPWAY_SUITE ?? 'test-agents',
    SLIPWAY_AGENTS_BIN: join(folder, 'node_modules', '.bin'),
    PATH: `${process.env.PATH}:/usr/sbin`,
  },
  stdio: 'inherit',
  reject: false,
});
process.exitCode = exitCode;
