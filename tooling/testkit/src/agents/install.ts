import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { ISOLATE } from './namespace.js';

// Not in the lockfile: together they are over a gigabyte, which a contributor to one package does not need.
export const PINNED: readonly string[] = [
  '@anthropic-ai/claude-code@2.1.358',
  '@agentclientprotocol/claude-agent-acp@0.101.0',
  '@openai/codex@0.177.3',
  '@agentclientprotocol/codex-acp@2.13.0',
  '@google/gemini-cli@0.72.0',
  'opencode-ai@1.19.5',
  '@github/copilot@1.0.102',
  '@qwen-code/qwen-code@0.24.4',
  '@earendil-works/pi-coding-agent@1.10.0',
  'pi-acp@0.0.34',
  'acpx@0.19.1',
];

// Its program has the same name as that of version 1, so it gets a folder of its own.
export const OPENCODE_2 = '@opencode/cli@2.2.5';

// These put their program in place with a script. Every other script builds an optional add-on.
const WITH_INSTALL_SCRIPT = ['@anthropic-ai/claude-code', 'opencode-ai', '@opencode/cli'];

/** Installs the pinned agents outside the workspace, unless they are there. Gives the folder of their programs. */
export async function installAgents(): Promise<string> {
  const tools = process.env.SLIPWAY_TOOLS ?? '/var/tmp/slipway-tools';
  await install(join(tools, 'opencode-2'), [OPENCODE_2]);
  return install(join(tools, 'agents'), PINNED);
}

async function install(folder: string, packages: readonly string[]): Promise<string> {
  const stamp = join(folder, 'installed');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== packages.join()) {
    mkdirSync(folder, { recursive: true });
    await execa(
      'npm',
      [
        'install',
        '--prefix',
        folder,
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
        ...packages,
      ],
      { cwd: folder, stdio: 'inherit' },
    );
    await runInstallScripts(folder);
    writeFileSync(stamp, packages.join());
  }

  return join(folder, 'node_modules', '.bin');
}

/** OpenCode's script starts it, so the scripts get a scratch home, an empty environment and no network. */
async function runInstallScripts(folder: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'slipway-install-'));
  try {
    await execa(
      'unshare',
      [...ISOLATE, 'npm', 'rebuild', '--loglevel=error', '--no-update-notifier', ...WITH_INSTALL_SCRIPT],
      {
        cwd: folder,
        env: { HOME: home, PATH: process.env.PATH },
        extendEnv: false,
        stdio: 'inherit',
      },
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
