// The checks of the repository itself. With --write it updates the API reports instead of comparing them.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import { apiReport } from './api-report.js';
import { checkWordedCommands } from './worded-commands.js';

const BASE = ['errors', 'exec-line', 'env-layers', 'store', 'subprocess', 'time'];

/** What a package may depend on besides the base. */
const ALSO: Record<string, string[]> = {
  workspace: ['git-env'],
  'terminal-jobs': ['tmux'],
  'env-drift': ['launch', 'shell-env'],
  'managed-worktrees': ['workspace'],
  'session-store': ['client', 'prompt-queue'],
  history: ['prompt-queue', 'transcripts'],
  transports: [
    'mcp-config',
    'approval',
    'acp-host',
    'agents',
    'launch',
    'prompt-queue',
    'session-store',
    'terminal-driver',
    'tmux',
    'transcripts',
  ],
  crew: ['client'],
  recovery: ['agents', 'launch', 'session-store', 'transcripts'],
  'session-core': [
    'acp-host',
    'agents',
    'client',
    'env-drift',
    'history',
    'launch',
    'managed-worktrees',
    'prompt-queue',
    'recovery',
    'redaction',
    'scheduler',
    'session-store',
    'shell-env',
    'supervisor',
    'transcripts',
    'transports',
  ],
  sessions: [
    'session-core',
    'recovery',
    'history',
    'session-store',
    'transports',
    'managed-worktrees',
    'redaction',
    'env-drift',
    'client',
    'home',
    'terminal-jobs',
    'supervisor',
    'launch',
    'workspace',
    'agents',
    'shell-env',
    'terminal-driver',
    'tmux',
    'transcripts',
    'scheduler',
    'prompt-queue',
    'acp-host',
    'preferences',
  ],
  transcripts: ['agents'],
  'terminal-driver': ['agents', 'tmux', 'transcripts'],
  'acp-client': ['agents'],
  'acp-host': ['acp-client', 'agents', 'approval', 'transcripts'],
  home: ['shell-env'],
  launch: ['home', 'git-env', 'shell-env', 'preferences', 'agents', 'acp-client'],
  service: ['home', 'shell-env'],
  checks: [
    'mcp-config',
    'home',
    'service',
    'tmux',
    'git-env',
    'launch',
    'doctor',
    'agents',
    'preferences',
    'acp-client',
    'sessions',
    'slack-bridge',
  ],
};

const manifestSchema = z.object({
  name: z.string(),
  dependencies: z.record(z.string(), z.string()).default({}),
});
const faults: string[] = [];

for (const id of readdirSync('packages')) {
  const folder = `packages/${id}`;
  const { name, dependencies } = manifestSchema.parse(
    JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')),
  );
  const allowed = [...BASE, ...(ALSO[id] ?? [])].map((other) => `@slipway/${other}`);
  for (const dependency of Object.keys(dependencies)) {
    if (dependency.startsWith('@slipway/') && !allowed.includes(dependency))
      faults.push(`${name} may not depend on ${dependency}`);
  }
  faults.push(...checkWordedCommands(folder));

  const file = `${folder}/api.md`;
  const report = apiReport(folder, name);
  if (process.argv.includes('--write')) writeFileSync(file, report);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== report)
    faults.push(`The API of ${name} has changed. Run \`pnpm reports\` and review ${file}`);
}

if (readFileSync('pnpm-lock.yaml', 'utf8').includes('tarball:'))
  faults.push("pnpm-lock.yaml records a registry's address under `tarball:`");

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
