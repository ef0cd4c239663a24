import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { advise, createProblem, type Advice } from '@slipway/errors';
import type { Context, Started, StartOptions } from '@slipway/session-core';
import {
  findPendingChoices,
  launchChoicesOf,
  mergeChoices,
  patchRecord,
  SessionError,
  type GivenChoices,
  type SessionRecord,
  type StoredChoices,
} from '@slipway/session-store';
import { prepareLaunch } from './launch.js';
import { refuseFallbacks, refuseSettings } from './refuse-settings.js';
import { relaunch } from './restore.js';

/** A start of a session that exists. It changes only what it names, so no restriction is dropped by being left out. */
export async function ensureRunning(
  context: Context,
  existing: SessionRecord,
  options: StartOptions,
  given: GivenChoices,
): Promise<Started> {
  refuseOtherSession(existing, options);
  const { name } = existing;
  const record = await storeChoices(context, existing, given);
  const started = await relaunch(context, record, ({ isAlive }) => !isAlive);
  const pending = started.launched ? [] : findPendingChoices(record);
  const warnings = [
    existing.args.length > 0 &&
      !isDeepStrictEqual(existing.args, record.args) && {
        code: 'ARGUMENTS_REPLACED',
        message: `These arguments replace the ones that ${name} had: ${existing.args.join(' ')}`,
      },
    pending.length > 0 &&
      createProblem(
        'SESSION_DIFFERS',
        `${name} is running with other arguments, variables or settings (${pending.join(', ')}); the new ones apply when it is restarted`,
        { action: 'restart-session', session: name, whenIdle: true },
      ),
    !existing.worktree &&
      resolve(existing.cwd) !== options.cwd && {
        code: 'SESSION_DIFFERS',
        message: `${name} stays in its own folder, ${existing.cwd}`,
      },
  ];
  return { ...started, warnings: [...started.warnings, ...warnings.filter((warning) => warning !== false)] };
}

function refuseOtherSession(existing: SessionRecord, { name, agent, ensure, transport }: StartOptions): void {
  const refuse = (what: string, hint: Advice = 'Remove it first.'): never => {
    throw new SessionError('SESSION_EXISTS', `The session ${name} ${what} already`, hint);
  };
  const { transport: existingTransport = 'terminal', preferredAgent = existing.agent } = existing;
  if (!ensure)
    refuse(
      'exists',
      advise`Use ${{ action: 'set-option', option: 'ensure' }} to start it only if it is not running, or remove it first.`,
    );
  if (preferredAgent !== agent) refuse(`runs ${preferredAgent}`);
  if (transport && transport !== existingTransport) refuse(`has the transport ${existingTransport}`);
}

async function storeChoices(
  context: Context,
  existing: SessionRecord,
  given: GivenChoices,
): Promise<SessionRecord> {
  const fields = withNewChoices(existing, mergeChoices(existing, given));
  if (!fields) return existing;
  const changed = { ...existing, ...fields };
  refuseSettings(context, changed);
  // What cannot hold is refused now, and not at some later restart.
  if (isNewPolicy(existing, changed) || given.settings?.mcp) await prepareLaunch(context, changed);
  if (changed.fallback) await refuseFallbacks(context, changed, await context.resolver(existing.cwd));
  return patchRecord(context, existing, fields);
}

/** The fields that give a record these choices, and remember those of its running agent. Nothing, if it has them. */
export function withNewChoices(
  existing: SessionRecord,
  choices: StoredChoices,
): Partial<SessionRecord> | undefined {
  const { args, launchedWith, startedAt } = existing;
  const before = mergeChoices(existing, {});
  if (isDeepStrictEqual(choices, before)) return undefined;
  return {
    ...Object.fromEntries(Object.keys(before).map((key) => [key, undefined])),
    ...choices,
    ...(isNewPolicy(existing, choices) && existing.transport && { enforcesPolicy: true }),
    ...(!isDeepStrictEqual(choices.args, args) && { ignoresConversationArgs: undefined }),
    launchedWith:
      launchedWith?.run === startedAt ? launchedWith : { run: startedAt, ...launchChoicesOf(existing) },
  };
}

function isNewPolicy(before: StoredChoices, after: StoredChoices): boolean {
  const policyOf = ({ args, settings: { mode, approve, allow, deny } = {} }: StoredChoices): unknown[] => [
    args,
    mode,
    approve,
    allow,
    deny,
  ];
  return !isDeepStrictEqual(policyOf(before), policyOf(after));
}
