import type { Env } from '@slipway/env-layers';
import {
  buildGitLayer,
  createGitRunner,
  type GitLayer,
  type GitLayerOptions,
  type GitRunner,
} from '@slipway/git-env';

/** How git is run. It is always unattended. */
export interface GitAccess extends Pick<
  GitLayerOptions,
  'overrides' | 'credentials' | 'keepSshCommand' | 'scriptFolder' | 'signal'
> {
  /** It is copied. Nothing is taken from `process.env`. */
  readonly env: Env;
  /** To share one bound on concurrency. */
  readonly runner?: GitRunner;
}

export interface Git {
  readonly runner: GitRunner;
  readonly signal?: AbortSignal;
  /** The unattended layer for a folder, whose own config may name another ssh key. */
  layerFor(cwd: string): Promise<GitLayer>;
}

export function openGit({
  env,
  overrides,
  credentials,
  keepSshCommand,
  scriptFolder,
  signal,
  runner = createGitRunner(),
}: GitAccess): Git {
  const copies = structuredClone({ layers: [{ name: 'given', vars: { ...env } }], overrides, credentials });
  return {
    runner,
    signal,
    layerFor: (cwd) => buildGitLayer({ ...copies, keepSshCommand, scriptFolder, signal, cwd }),
  };
}
