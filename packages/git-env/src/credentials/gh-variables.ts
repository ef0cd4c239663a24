import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';

/**
 * For a gh that is reached without the shim, as from an agent's own login shell. `credentials` has the most
 * general first.
 */
export function planGhVariables(
  credentials: readonly { host: string; token: string }[],
  env: Env,
): Record<string, string | null> {
  const isCloud = (host: string): boolean => host === 'github.com' || host.endsWith('.ghe.com');
  const cloud =
    credentials.find(({ host }) => host === 'github.com') ??
    credentials.find(({ host }) => isCloud(host) && isKnownToGh(host, env));
  const others = credentials.filter(({ host }) => !isCloud(host));
  // gh sends this token to any host of its own, so the token of another kind of forge must not stand here.
  const server = others.find(({ host }) => isKnownToGh(host, env));
  return {
    ...(cloud && { GH_TOKEN: cloud.token }),
    ...(server && { GH_ENTERPRISE_TOKEN: server.token }),
    // With no GH_HOST, gh would send the user's token to whichever host a remote names.
    ...(!server &&
      others.length > 0 &&
      !env.GH_HOST && { GH_ENTERPRISE_TOKEN: null, GITHUB_ENTERPRISE_TOKEN: null }),
  };
}

function isKnownToGh(host: string, env: Env): boolean {
  if (env.GH_HOST?.toLowerCase() === host) return true;
  const folder = env.GH_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(env.HOME ?? '/', '.config'), 'gh');
  try {
    return readFileSync(join(folder, 'hosts.yml'), 'utf8')
      .split('\n')
      .some((line) => line.toLowerCase().startsWith(`${host}:`));
  } catch {
    return false;
  }
}
