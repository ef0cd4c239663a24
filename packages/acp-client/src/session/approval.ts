import type { PermissionOption } from '@agentclientprotocol/sdk';
import { AcpError } from '../error.js';
import type { Settings } from './settings.js';
import type { PermissionRequest } from '../types.js';

/** Which of an agent's requests are allowed. With `ask`, a person decides. */
export type ApprovalPolicy = 'ask' | 'none' | 'reads' | 'all';

// Modes by their ids, which nearly always mean the same in each agent that has them. Copilot's are URLs that end in `#id`.
const NEVER_ASKING = /^(auto|bypassPermissions|yolo|agent|agent-full-access|smart_approve|.*#autopilot)$/;
const EDITING_UNASKED = /^(acceptEdits|autoEdit|auto-edit|workspace-write)$/;
const ASKING = /^(default|read-only|approve|.*#agent)$/;

/** What the agent does in a mode without asking. */
export function unaskedIn(mode: Settings['mode']): 'everything' | 'edits' | 'nothing' {
  const { current: modeId = '', choices = [] } = mode ?? {};
  // Cursor's `agent`, which stands beside `ask` and `plan`, asks before commands. Codex's does not.
  if (modeId === 'agent' && ['ask', 'plan'].every((other) => choices.some(({ id }) => id === other)))
    return 'edits';
  return NEVER_ASKING.test(modeId) ? 'everything' : EDITING_UNASKED.test(modeId) ? 'edits' : 'nothing';
}

/** The mode to switch to, so that the permission callback is consulted. Claude Code starts in `auto`. */
export function findAskingMode({ mode }: Settings): string | undefined {
  if (!mode || unaskedIn(mode) === 'nothing') return undefined;
  return mode.choices.find(({ id }) => ASKING.test(id))?.id;
}

/** Whether a policy allows a request, or `undefined` if a person must decide. */
export function applyPolicy(
  policy: ApprovalPolicy,
  { toolCall: { kind } }: PermissionRequest,
): boolean | undefined {
  if (policy === 'ask') return undefined;
  return policy === 'all' || (policy === 'reads' && (kind === 'read' || kind === 'search'));
}

/** The option that allows this request and no more. */
export function findAllowOnce(options: readonly PermissionOption[]): PermissionOption | undefined {
  const once = options.filter(({ kind }) => kind === 'allow_once');
  // At a plan, Qwen Code's first option of this kind also returns to the mode before it, which may be `auto`.
  return once.find(({ optionId }) => optionId.endsWith('once')) ?? once[0];
}

/**
 * Checks that a policy can hold in a session's mode. With `ask`, a mode that only edits without asking counts
 * as what the user has allowed. With no policy, nothing is refused.
 * @returns What the agent does without asking, if that is anything.
 * @throws {AcpError} `INVALID_OPTION`, if the policy cannot hold.
 */
export function checkPolicy({ mode }: Settings, policy?: ApprovalPolicy): string | undefined {
  const unasked = unaskedIn(mode);
  if (policy === 'all' || unasked === 'nothing') return undefined;
  const message = `In the mode ${mode?.current}, the agent ${unasked === 'edits' ? 'edits files' : 'acts'} without asking`;
  if (!policy || (policy === 'ask' && unasked === 'edits')) return message;
  throw new AcpError('INVALID_OPTION', `${message}, so the approval policy "${policy}" cannot hold`);
}
