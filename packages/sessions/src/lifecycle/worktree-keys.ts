import { findLostCredentials } from '@slipway/env-drift';
import { advise } from '@slipway/errors';
import type { Context } from '@slipway/session-core';
import { SessionError } from '@slipway/session-store';
import type { Preparation } from './launch.js';

/** Without the key or the gateway that its repository has, the agent would work on whatever account is left. */
export async function refuseOtherAccount(
  context: Context,
  folder: string,
  { resolver, plan: { resolution } }: Preparation,
): Promise<void> {
  const lost = await findLostCredentials(folder, { resolver, resolution }, (cwd, options) =>
    context.resolver(cwd, options),
  );
  if (lost.length === 0) return;
  const store = { action: 'set-variable', agent: resolution.agent?.id, variable: lost[0], folder } as const;
  const isMise = resolution.shell?.warnings.some(({ code }) => code === 'MISE_UNTRUSTED');
  const [file, value] = isMise ? ['mise.toml', 'mise trust'] : ['.envrc', 'direnv allow'];
  const allow = { action: 'set-option', option: 'setup', value } as const;
  throw new SessionError(
    'START_FAILED',
    `In ${folder}, your shell sets ${lost.join(', ')} otherwise than in the new worktree, so the agent could use another account`,
    advise`Store it with ${store}, which also covers worktrees. If it comes from the repository's own ${file}, ${allow} works too.`,
  );
}
