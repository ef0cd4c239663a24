import { randomBytes } from 'node:crypto';
import {
  applyPolicy,
  findAllowOnce,
  type ApprovalPolicy,
  type PermissionRequest,
  type Question,
  type QuestionAnswer,
} from '@slipway/acp-client';
import type { Rules } from '@slipway/approval';
import { HostError } from '../error.js';
import type { JournalRecord } from '../journal/records.js';
import type { HostAnswer, HostDialog } from '../protocol.js';
import { describeRequest, summariseCall } from './request-text.js';
import type { Secrets } from './secrets.js';
import type { TurnInput } from './turn.js';

interface Outlets {
  dispatch(input: TurnInput): void;
  write(record: JournalRecord): void;
}

/** What the agent gets, and how to say what that was. `false` is a plain no. */
interface Decision<Value> {
  readonly value: Value | false;
  readonly label: string;
}

interface OpenDialog {
  readonly dialog: HostDialog;
  answer(answer: HostAnswer): string;
  withdraw(): void;
}

/** Decides an agent's requests for permission, by the rules, by the policy or as dialogs that wait for a person, and puts its questions. */
export class Dialogs {
  readonly #policy: ApprovalPolicy;
  readonly #rules: Rules;
  readonly #secrets: Secrets;
  readonly #outlets: Outlets;
  readonly #open = new Map<string, OpenDialog>();

  constructor(policy: ApprovalPolicy, rules: Rules, secrets: Secrets, outlets: Outlets) {
    this.#policy = policy;
    this.#rules = rules;
    this.#secrets = secrets;
    this.#outlets = outlets;
  }

  async decide(request: PermissionRequest): Promise<boolean | string> {
    const { toolCall, options, signal } = request;
    const verdict = this.#rules.decide(toolCall);
    const by = verdict ? this.#secrets.blank(`rule ${verdict.rules.join(', ')}`) : 'policy';
    const automatic = verdict?.allowed ?? applyPolicy(this.#policy, request);
    const summary = this.#secrets.hide(summariseCall(toolCall));
    if (verdict?.allowed) this.#outlets.write({ type: 'notice', text: `Allowed by the ${by}: ${summary}` });
    const decision =
      automatic ??
      (await this.#show(
        { text: describeRequest(toolCall), choices: options.map(({ name }) => name), accepts: ['choice'] },
        signal,
        (answer) => pickOption(options, answer),
      ));
    const isAllowed =
      decision === true ||
      options.some(({ optionId, kind }) => optionId === decision && kind.startsWith('allow'));
    if (isAllowed || signal.aborted) return decision;
    this.#outlets.write({ type: 'tool-ended', callId: toolCall.toolCallId, status: 'denied' });
    this.#outlets.write({
      type: 'notice',
      text: `Denied: ${summary}`,
      deniedBy: automatic === false ? by : undefined,
    });
    return decision;
  }

  /** Under another policy than `ask` nobody is there to answer, whatever the agent was told. */
  async ask(question: Question): Promise<QuestionAnswer | false> {
    if (this.#policy !== 'ask') return false;
    const { text, choices, takesSeveral, takesText, signal } = question;
    const kinds = { choice: choices.length > 0, choices: takesSeveral, text: takesText };
    const listed = choices.map(
      ({ label, description }, index) => `${index + 1}. ${label}${description ? `: ${description}` : ''}`,
    );
    return this.#show(
      {
        text: [text, ...listed].join('\n'),
        choices: choices.map(({ label }) => label),
        accepts: (['choice', 'choices', 'text'] as const).filter((kind) => kinds[kind]),
        isQuestion: true,
      },
      signal,
      (answer) => answerQuestion(question, answer),
    );
  }

  find(dialogId = ''): HostDialog | undefined {
    return this.#open.get(dialogId)?.dialog;
  }

  /** Gives the label. */
  answer(dialogId: string, answer: HostAnswer): string {
    const open = this.#open.get(dialogId);
    if (!open) throw new HostError('NO_SUCH_DIALOG', 'That dialog is no longer open');
    return this.#secrets.blank(open.answer(answer));
  }

  withdraw(dialogId: string): void {
    this.#open.get(dialogId)?.withdraw();
  }

  #show<Value>(
    shown: Omit<HostDialog, 'id'>,
    signal: AbortSignal,
    read: (answer: HostAnswer) => Decision<Value>,
  ): Promise<Value | false> {
    const dialogId = randomBytes(6).toString('hex');
    const dialog = {
      ...shown,
      id: dialogId,
      text: this.#secrets.blank(shown.text),
      choices: shown.choices.map((label) => this.#secrets.blank(label)),
    };
    return new Promise((resolve) => {
      const withdraw = (): void => settle(false);
      const settle = (value: Value | false): void => {
        signal.removeEventListener('abort', withdraw);
        this.#open.delete(dialogId);
        this.#outlets.dispatch({ type: 'dialog-settled', dialogId });
        resolve(value);
      };
      const answer = (given: HostAnswer): string => {
        const { value, label } = read(given);
        settle(value);
        return label;
      };
      this.#open.set(dialogId, { dialog, answer, withdraw });
      signal.addEventListener('abort', withdraw);
      this.#outlets.dispatch({ type: 'asked', dialogId });
    });
  }
}

/** The words never pick an "always", which the agent would write into its own settings. */
function pickOption(options: PermissionRequest['options'], answer: HostAnswer): Decision<string> {
  if (typeof answer === 'object') throw new HostError('BAD_REQUEST', 'This dialog takes one choice');
  const option =
    typeof answer === 'number'
      ? options[answer]
      : answer === 'allow'
        ? findAllowOnce(options)
        : options.find(({ kind }) => kind === 'reject_once');
  if (!option && answer !== 'deny')
    throw new HostError(
      'BAD_REQUEST',
      answer === 'allow' ? 'No choice allows just this request' : 'There is no such choice',
    );
  return { value: option?.optionId ?? false, label: option?.name ?? 'deny' };
}

function answerQuestion(question: Question, answer: HostAnswer): Decision<QuestionAnswer> {
  if (answer === 'deny') return { value: false, label: 'deny' };
  if (answer === 'allow') throw new HostError('BAD_REQUEST', 'A question has nothing to allow');
  const value = typeof answer === 'number' ? { choices: [answer] } : answer;
  try {
    question.check(value);
  } catch (error) {
    throw new HostError('BAD_REQUEST', (error as Error).message);
  }
  const label =
    'text' in value ? value.text : value.choices.map((index) => question.choices[index]?.label).join(', ');
  return { value, label };
}

/** A dialog can open while a prompt is being typed, so only exact words count, and a text has to be marked as an answer. */
export function readTypedAnswer(line: string, dialog?: HostDialog): HostAnswer {
  const text = /^\s*text:\s*(\S.*)$/is.exec(line)?.[1];
  if (text !== undefined) return { text };
  const word = line.trim().toLowerCase();
  if (/^\d+$/.test(word)) return Number(word) - 1;
  if (/^\d+(\s*,\s*\d+)+$/.test(word))
    return { choices: word.split(',').map((number) => Number(number) - 1) };
  if (word === 'deny') return 'deny';
  if (!dialog?.isQuestion && /^(allow|yes|y)$/.test(word)) return 'allow';
  if (!dialog?.isQuestion && /^(no|n)$/.test(word)) return 'deny';
  throw new Error(`Answer with ${describeAnswers(dialog)}`);
}

/** What can be typed at a dialog. */
export function describeAnswers(dialog?: HostDialog): string {
  if (!dialog?.isQuestion) return 'allow, deny or a number';
  const ways = { choice: 'a number', choices: 'several as 1,3', text: 'text: YOUR WORDS' };
  return `${dialog.accepts?.map((kind) => ways[kind]).join(', ')} or deny`;
}
