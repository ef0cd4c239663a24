import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import { makeClonable } from '@slipway/errors';
import { findAllowOnce } from './approval.js';
import { readForm, type FormContent } from './form.js';
import type { PromptOptions } from '../types.js';

export const NO_ANSWER: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } };
export const DECLINED: CreateElicitationResponse = { action: 'decline' };

/** As against news of settings, commands, titles and usage, which come at any time. */
export function isConversation({ sessionUpdate }: SessionUpdate): boolean {
  return /^(\w+_chunk|tool_call|tool_call_update|plan)$/.test(sessionUpdate);
}

/** What arrives during one prompt: updates in order, requests for permission, and questions. */
export class Turn {
  text = '';
  /** Of all that has come, also if it is not kept. */
  textLength = 0;
  /** Aborts when the turn should stop. */
  readonly stopping: AbortController = new AbortController();
  /** Set when the turn must fail, however the agent ends it. */
  failure?: { error: unknown };
  /** The words of a hook that kept the prompt from the model. */
  blockedWith?: string;
  handled: Promise<unknown> = Promise.resolve();
  readonly #options: PromptOptions;
  /** When the agent last said or did anything. */
  lastHeardAt = 0;
  /** The id of the message that more text would continue, if there is such a message. */
  #openMessage?: { readonly id?: string | null };
  readonly #tools = new Map<string, ToolCallUpdate>();

  constructor(options: PromptOptions) {
    this.#options = options;
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.stopping.abort();
  }

  receive(update: SessionUpdate): void {
    let startsMessage = false;
    if (isConversation(update)) this.lastHeardAt = performance.now();
    if (
      update.sessionUpdate === 'agent_message_chunk' &&
      update.content.type === 'text' &&
      update.content.text
    ) {
      const id = update.messageId ?? this.#openMessage?.id;
      startsMessage = !this.#openMessage || id !== this.#openMessage.id;
      this.#openMessage = { id };
      this.textLength += update.content.text.length;
      if (this.#options.keepsText !== false || !this.text)
        this.text += `${startsMessage && this.text ? '\n\n' : ''}${update.content.text}`;
    }
    // An agent that gives its messages no ids ends one by calling a tool.
    if (update.sessionUpdate === 'tool_call') this.#openMessage = undefined;
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      this.#remember(update);
      if (update.status === 'completed' || update.status === 'failed') this.#tools.delete(update.toolCallId);
    }
    this.inOrder(() => this.#options.onUpdate?.(update, { startsMessage }));
  }

  /** Calls a listener once those before it have finished. */
  inOrder(listener: () => unknown): void {
    this.handled = this.handled.then(listener).catch((error: unknown) => this.fail(error));
  }

  /** What comes next is a new message. */
  forgetText(): void {
    [this.text, this.#openMessage] = ['', undefined];
  }

  async decide({ toolCall, options }: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    const { signal } = this.stopping;
    const request = makeClonable({ toolCall: this.#remember(toolCall), options, signal });
    const answer = await this.#inLine(
      signal,
      async () => (await this.#options.onPermission?.(request)) ?? false,
    );
    if (answer === undefined && signal.aborted) return NO_ANSWER;
    // Never an "always" unasked: it would be written into the agent's own settings.
    const chosen =
      (answer === true ? findAllowOnce(options) : options.find(({ optionId }) => optionId === answer)) ??
      options.find(({ kind }) => kind === 'reject_once');
    return chosen ? { outcome: { outcome: 'selected', optionId: chosen.optionId } } : NO_ANSWER;
  }

  async ask(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse> {
    const signal = AbortSignal.any([this.stopping.signal, withdrawn]);
    const steps = readForm(request);
    if (!steps) return DECLINED;
    const response = await this.#inLine(signal, async (): Promise<CreateElicitationResponse> => {
      const content: FormContent = {};
      for (const step of steps) {
        const question = makeClonable({ ...step.question, signal });
        const answer = !signal.aborted && (await this.#options.onQuestion?.(question));
        if (!answer) return DECLINED;
        Object.assign(content, step.fill(answer));
      }
      return { action: 'accept', content };
    });
    return response ?? { action: 'cancel' };
  }

  /** In line with the updates, so that a person sees what led up to it, and one request at a time. Nothing after an abort. */
  #inLine<Answer>(signal: AbortSignal, ask: () => Promise<Answer>): Promise<Answer | void> {
    const asked = this.handled.then(() => {
      if (signal.aborted) return undefined;
      return new Promise<Answer | undefined>((resolve, reject) => {
        const giveUp = (): void => resolve(undefined);
        signal.addEventListener('abort', giveUp);
        ask()
          .then(resolve, reject)
          .finally(() => signal.removeEventListener('abort', giveUp))
          .catch(reject);
      });
    });
    const settled = asked.catch((error: unknown) => this.fail(error));
    this.handled = settled;
    return settled;
  }

  #remember({
    toolCallId,
    name,
    title,
    kind,
    locations,
    rawInput,
    content,
    _meta,
  }: ToolCallUpdate): ToolCallUpdate {
    const said = Object.entries({ name, title, kind, locations, rawInput, content, _meta }).filter(
      ([, value]) => value !== undefined && value !== null,
    );
    const call = { ...this.#tools.get(toolCallId), ...Object.fromEntries(said), toolCallId };
    this.#tools.set(toolCallId, call);
    return call;
  }
}
