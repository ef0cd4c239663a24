import { delimiter, dirname } from 'node:path';
import { mergeLayers, type Env, type Layer } from '@slipway/env-layers';
import { isBlockName, mergeBlocks, writeBlock, type ConfigEntry } from './git/config-block.js';
import { readConfig } from './git/config.js';
import { fixedControls, REPOSITORY_VARIABLES } from './unattended/controls.js';
import { planCredentials, type ManagedCredential } from './credentials/credentials.js';
import { GitError } from './error.js';
import type { Scope } from './precedence/address.js';
import { buildPrecedence } from './precedence/part.js';
import { installScript } from './scripts.js';
import { planSsh, planSshForFolder } from './unattended/ssh.js';

export interface GitLayerOptions {
  /** All that lies below, the last winning. For one plain environment: `[{ name: 'mine', vars: env }]`. */
  readonly layers: readonly Layer[];
  /** What lies above, and wins. Its config block joins the others. */
  readonly overrides?: Layer['vars'];
  /** Where git's config is looked up. */
  readonly cwd: string;
  /** Keep git and its helpers from asking for input. Default: `true`. */
  readonly unattended?: boolean;
  /** Drop GIT_DIR and the other variables that a hook passes on. Default: as `unattended`. */
  readonly leaveRepository?: boolean;
  readonly credentials?: readonly ManagedCredential[];
  /**
   * A program that git and gh ask for the token of a renewable credential, as `PROGRAM git-token get ID`, and tell of a
   * refusal with `erase`. It answers from `renewGitToken`. While it is missing, the first token is used.
   */
  readonly renewProgram?: string;
  /**
   * For a caller that starts no agent. A way round a credential that cannot be closed is then a warning, and git
   * can reach no server. Otherwise it is the error `CREDENTIAL_BYPASSED`.
   */
  readonly startsNothing?: boolean;
  /** Add no `-oBatchMode=yes` to git's ssh. */
  readonly keepSshCommand?: boolean;
  /**
   * A private folder for helper scripts, which hold no secret. Without it there is no `gh` shim, and the layer
   * is for git in `cwd` alone, since it fixes that folder's ssh command.
   */
  readonly scriptFolder?: string;
  readonly signal?: AbortSignal;
}

export interface GitLayer {
  /** The layer. `null` removes a variable. */
  readonly vars: Readonly<Record<string, string | null>>;
  /** The overrides, without their config block. They go above `vars`. */
  readonly overrides: Layer['vars'];
  /** The layers, `vars` and `overrides`, merged. */
  readonly env: Readonly<Record<string, string>>;
  readonly warnings: readonly { readonly code: string; readonly message: string; readonly hint: string }[];
}

interface Part {
  vars: Record<string, string | null>;
  entries: ConfigEntry[];
  warnings?: GitLayer['warnings'];
}
const NOTHING: Part = { vars: {}, entries: [] };

/** @throws {GitError | StoreError} when it cannot be prepared. Then nothing should start. */
export async function buildGitLayer(options: GitLayerOptions): Promise<GitLayer> {
  const { layers, unattended = true, leaveRepository = unattended, credentials = [] } = options;
  const call = { name: 'call', vars: options.overrides ?? {} };
  const overrides = Object.fromEntries(Object.entries(call.vars).filter(([name]) => !isBlockName(name)));
  const below = mergeLayers(layers).env;
  const given = mergeBlocks(layers);

  const finish = (parts: Part[]): GitLayer => {
    const own = parts.flatMap(({ entries }) => entries);
    // An enclosing launch's entries would pile up.
    const entries = mergeBlocks(
      [call],
      [...given.filter(([key]) => !own.some(([ownKey]) => ownKey === key)), ...own],
    );
    const stale = Object.keys(below).filter(
      (name) =>
        (leaveRepository && REPOSITORY_VARIABLES.includes(name)) ||
        (isBlockName(name) && call.vars.GIT_CONFIG_COUNT === null),
    );
    const wanted: Part['vars'] = Object.assign(
      Object.fromEntries(stale.map((name) => [name, null])),
      ...parts.map(({ vars }) => vars),
    );

    // A block that is right as it stands stays with the layer that gave it.
    const block = entries.length > 0 ? writeBlock(entries) : {};
    if (Object.entries(block).some(([name, value]) => below[name] !== value || wanted[name] === null))
      Object.assign(wanted, block);
    const vars = Object.fromEntries(
      Object.entries(wanted).filter(([name, value]) => value !== null || name in below),
    );
    const { env } = mergeLayers([
      { name: '', vars: below },
      { name: 'git', vars },
      { name: 'call', vars: overrides },
    ]);
    return { vars, overrides, env, warnings: parts.flatMap(({ warnings = [] }) => warnings) };
  };

  const managed: Part[] = [];
  if (credentials.length > 0) {
    const { scopes, ...helpers } = planCredentials(credentials, below);
    if (options.renewProgram && credentials.some(({ isRenewable }) => isRenewable))
      Object.assign(helpers.vars, {
        SLIPWAY_GIT_RENEWER: options.renewProgram,
        SLIPWAY_GIT_FOLDER: options.cwd,
      });
    managed.push(helpers, await addShims(below, options));
    managed.push(await takePrecedence(scopes, helpers.entries, finish(managed).env, options));
    // The layer's value has taken the call's in.
    delete overrides.GIT_CONFIG_PARAMETERS;
  }
  if (!unattended) return finish(managed);
  const fixed = { vars: { ...fixedControls(), GPG_TTY: null }, entries: [] };
  const lookup = { ...finish([...managed, fixed]).env, GIT_OPTIONAL_LOCKS: '0' };
  return finish([...managed, fixed, await silence(below, lookup, options)]);
}

async function addShims(below: Env, { scriptFolder }: GitLayerOptions): Promise<Part> {
  if (!scriptFolder) return NOTHING;
  const shims = dirname(await installScript(scriptFolder, 'shims/gh'));
  const rest = (below.PATH?.split(delimiter) ?? []).filter((folder) => folder !== shims);
  return { vars: { PATH: [shims, ...rest].join(delimiter) }, entries: [] };
}

/** Closes each way round the credentials, or refuses. */
async function takePrecedence(
  scopes: readonly Scope[],
  helpers: readonly ConfigEntry[],
  env: Env,
  { cwd, signal, startsNothing }: GitLayerOptions,
): Promise<Part> {
  // Only `git config` reads the file that this names.
  const { GIT_CONFIG: _, ...lookup } = env;
  const { vars, conflicts } = await buildPrecedence(scopes, helpers, { cwd, env: lookup, signal });
  if (conflicts.length === 0) return { vars, entries: [] };

  const join = (part: 'message' | 'hint', separator: string): string =>
    [...new Set(conflicts.map((conflict) => conflict[part]))].join(separator);
  const [message, hint] = [join('message', '. '), join('hint', ' ')];
  if (!startsNothing) throw new GitError('CREDENTIAL_BYPASSED', message, hint);
  const warnings = [{ code: 'GIT_CREDENTIAL_BYPASSED', message, hint }];
  return { vars: { ...vars, GIT_ALLOW_PROTOCOL: 'file' }, entries: [], warnings };
}

/** The controls that depend on git's config in the folder. */
async function silence(below: Env, lookup: Env, options: GitLayerOptions): Promise<Part> {
  const { cwd, signal, scriptFolder, keepSshCommand = false } = options;
  const warnings: GitLayer['warnings'][number][] = [];
  const keys = String.raw`^(core\.sshcommand|gpg\.(openpgp\.)?program|(commit|tag)\.gpgsign|user\.signingkey)$`;
  const entries = await readConfig(keys, { cwd, env: lookup, signal }).catch((error: unknown) => {
    // With broken config git does nothing at all, and an agent can still mend it.
    if (!(error instanceof GitError) || error.code === 'TIMEOUT') throw error;
    warnings.push({ code: 'GIT_CONFIG_UNREADABLE', message: error.message, hint: error.hint });
    return [];
  });

  const config = new Map(entries);
  // These only sharpen the fixed controls, so a folder that cannot take them stops nothing.
  const script = async (name: 'askpass-false' | 'batch/ssh' | 'gpg-batch'): Promise<string | undefined> =>
    scriptFolder && installScript(scriptFolder, name).catch(() => undefined);
  const vars: Part['vars'] = {};
  if (!keepSshCommand) {
    const ssh = scriptFolder
      ? planSsh(below, await script('batch/ssh'))
      : planSshForFolder(below, config.get('core.sshcommand'));
    Object.assign(vars, ssh);
  }
  const askpass = await script('askpass-false');
  if (askpass) vars.SSH_ASKPASS = askpass;

  // With no terminal, gpg can still open a window.
  // The two keys are one setting to git, so the last of either wins.
  const program = entries.findLast(([key]) => /^gpg\.(openpgp\.)?program$/.test(key))?.[1] ?? 'gpg';
  const signs = ['commit.gpgsign', 'tag.gpgsign', 'user.signingkey'].some((key) => config.has(key));
  const gpg = signs && /(^|\/)gpg2?$/.test(program) && (await script('gpg-batch'));
  return gpg
    ? { vars: { ...vars, SLIPWAY_GPG: program }, entries: [['gpg.program', gpg]], warnings }
    : { vars, entries: [], warnings };
}
