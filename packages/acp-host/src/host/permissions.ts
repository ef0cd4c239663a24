import { randomBytes } from 'node:crypto';
import { applyPolicy, findAllowOnce, type ApprovalPolicy, type PermissionRequest } from '@slipway/acp-client';
import { HostError } from '../error.js';
import type { JournalRecord } from '../journal/records.js';
import type { HostDialog } from '../protocol.js';
import { describeRequest, summariseCall } from './request-text.js';
import type { Secrets } from './secrets.js';
import type { TurnInput } from './turn.js';

type Choice = number | 'allow' | 'deny';

interface Outlets {
  dispatch(input: TurnInput): void;
  write(record: JournalRecord): void;
}

interface WaitingRequest {
  readonly dialog: HostDialog;
  readonly options: PermissionRequest['options'];
  /** With the id of the option that was picked, or `false` for a plain no. */
  settle(decision: string | false): void;
}

/** Decides an agent's requests for permission: by the policy, or as dialogs that wait for a person. */
export class Permissions {
  readonly #policy: ApprovalPolicy;
  readonly #secrets: Secrets;
  readonly #outlets: Outlets;
  readonly #waiting = new Map<string, WaitingRequest>();

  constructor(policy: ApprovalPolicy, secrets: Secrets, outlets: Outlets) {
    this.#policy = policy;
    this.#secrets = secrets;
    this.#outlets = outlets;
  }

  async decide(request: PermissionRequest): Promise<boolean | string> {
    const { toolCall, options, signal } = request;
    const decision = applyPolicy(this.#policy, request) ?? (await this.#askPerson(request));
    const isAllowed =
      decision === true ||
      options.some(({ optionId, kind }) => optionId === decision && kind.startsWith('allow'));
    if (isAllowed || signal.aborted) return decision;
    this.#outlets.write({ type: 'tool-ended', callId: toolCall.toolCallId, status: 'denied' });
    this.#outlets.write({ type: 'notice', text: `Denied: ${this.#secrets.hide(summariseCall(toolCall))}` });
    return decision;
  }

  find(dialogId = ''): HostDialog | undefined {
    return this.#waiting.get(dialogId)?.dialog;
  }

  /** Gives the label. The words never pick an "always", which the agent would write into its own settings. */
  answer(dialogId: string, choice: Choice): string {
    const request = this.#waiting.get(dialogId);
    if (!request) throw new HostError('NO_SUCH_DIALOG', 'That dialog is no longer open');
    const { options } = request;
    const option =
      typeof choice === 'number'
        ? options[choice]
        : choice === 'allow'
          ? findAllowOnce(options)
          : options.find(({ kind }) => kind === 'reject_once');
    if (!option && choice !== 'deny')
      throw new HostError(
        'BAD_REQUEST',
        choice === 'allow' ? 'No choice allows just this request' : 'There is no such choice',
      );
    request.settle(option?.optionId ?? false);
    return (option && request.dialog.choices[options.indexOf(option)]) ?? 'deny';
  }

  withdraw(dialogId: string): void {
    this.#waiting.get(dialogId)?.settle(false);
  }

  #askPerson({ toolCall, options, signal }: PermissionRequest): Promise<string | false> {
    const dialogId = randomBytes(6).toString('hex');
    const dialog = {
      id: dialogId,
      text: this.#secrets.blank(describeRequest(toolCall)),
      choices: options.map(({ name }) => this.#secrets.blank(name)),
    };
    return new Promise((resolve) => {
      const withdraw = (): void => this.withdraw(dialogId);
      const settle = (decision: string | false): void => {
        signal.removeEventListener('abort', withdraw);
        this.#waiting.delete(dialogId);
        this.#outlets.dispatch({ type: 'dialog-settled', dialogId });
        resolve(decision);
      };
      this.#waiting.set(dialogId, { dialog, options, settle });
      signal.addEventListener('abort', withdraw);
      this.#outlets.dispatch({ type: 'asked', dialogId });
    });
  }
}

/** Only these exact words, since a dialog can open while a prompt is being typed. */
export function readTypedAnswer(text: string): Choice {
  const word = text.trim().toLowerCase();
  if (/^\d+$/.test(word)) return Number(word) - 1;
  if (/^(allow|yes|y)$/.test(word)) return 'allow';
  if (/^(deny|no|n)$/.test(word)) return 'deny';
  throw new Error('Answer with allow, deny or a number');
}
