import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { AcpError, type OwnTurnChange, type PromptOptions, type SessionUpdate } from '@slipway/acp-client';
import { createRules } from '@slipway/approval';
import { readTurnState } from '@slipway/transcripts';
import { HostError } from '../error.js';
import type { JournalRecord } from '../journal/records.js';
import { JournalWriter } from '../journal/writer.js';
import type { HostDialog, HostRequest, HostStatus } from '../protocol.js';
import type { HostSettings } from '../settings.js';
import { Console, type Streams } from './console.js';
import { describeFailure, openConversation, runTurn, steerTurn, type Conversation } from './conversation.js';
import { Dialogs, readTypedAnswer } from './dialogs.js';
import { Narrator } from './narrator.js';
import { Secrets } from './secrets.js';
import { serve } from './server.js';
import {
  advance,
  takesPrompt,
  type Prompt,
  type TurnEffect,
  type TurnInput,
  type TurnState,
} from './turn.js';

interface Exit {
  readonly exitCode?: number;
  readonly signal?: NodeJS.Signals;
}

const CANCEL_GRACE_MS = 5000;

/** Connects the turn's state machine to the agent, the journal, the socket and the terminal. */
export class Host {
  readonly #settings: HostSettings;
  readonly #env: Readonly<Record<string, string>>;
  readonly #secrets: Secrets;
  readonly #journal: JournalWriter;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #events = new EventEmitter<{ changed: []; exit: [Exit] }>().setMaxListeners(0);
  readonly #closing = new AbortController();
  readonly #dialogs: Dialogs;
  #state: TurnState = { phase: 'opening' };
  #opening?: Promise<unknown>;
  #conversation?: Conversation;
  #commands: string[] = [];
  /** So that a sender who got no answer can ask again. */
  #lastPrompt?: { readonly id: string; readonly offset: Promise<number> };

  readonly #listeners: Pick<PromptOptions, 'onUpdate' | 'onPermission' | 'onQuestion'> = {
    onUpdate: (update, { startsMessage }) => this.#onUpdate(update, startsMessage),
    onPermission: (request) => {
      this.#dispatch({ type: 'heard-from-agent' });
      this.#narrator.addCall(request.toolCall, { isAsking: true });
      return this.#dialogs.decide(request);
    },
    onQuestion: (question) => {
      this.#dispatch({ type: 'heard-from-agent' });
      return this.#dialogs.ask(question);
    },
  };

  constructor(settings: HostSettings, env: Readonly<Record<string, string>>, streams: Streams) {
    [this.#settings, this.#env] = [settings, env];
    this.#secrets = new Secrets(env, settings.secretNames, settings.fingerprintFile);
    this.#journal = new JournalWriter(settings.journal);
    this.#narrator = new Narrator(this.#secrets, (record) => this.#write(record));
    this.#dialogs = new Dialogs(
      settings.approve ?? 'ask',
      createRules({ ...settings, cwd: process.cwd(), home: env.HOME }),
      this.#secrets,
      {
        dispatch: (input) => this.#dispatch(input),
        write: (record) => this.#write(record),
      },
    );
    this.#console = new Console(streams, {
      submit: (text) => this.#submitTyped(text),
      interrupt: () => this.#dispatch({ type: 'cancel' }),
    });
  }

  /** Until the agent has ended, with all that it started. */
  async run(): Promise<Exit> {
    const exited = once(this.#events, 'exit');
    const before = await readTurnState(this.#settings.journal, 'journal');
    if (before.turn === 'working')
      this.#write({
        type: 'ended',
        stopReason: 'agent_ended',
        error: 'The agent was ended during this turn',
      });
    const server = await serve(this.#settings.socket, (request) => this.#handle(request));
    // Most agents keep nothing of a conversation that was never prompted.
    this.#opening = this.#open(
      before.offset > 0 || this.#settings.isAdopted ? this.#settings.conversationId : undefined,
    );

    const [exit] = await exited;
    server.close();
    this.#console.close();
    await this.#opening;
    await this.#conversation?.agent.close();
    return exit as Exit;
  }

  stop(signal: NodeJS.Signals): void {
    this.#close('The agent was stopped during this turn', { signal });
  }

  #close(reason: string, exit: Exit): void {
    if (this.#state.phase === 'closed') return;
    this.#narrator.flush();
    this.#dispatch({ type: 'closing', reason });
    this.#closing.abort();
    this.#events.emit('exit', exit);
  }

  async #open(resumeId?: string): Promise<void> {
    const { signal } = this.#closing;
    try {
      await this.#conversation?.agent.close();
      const redact = (text: string): string => this.#secrets.blank(text);
      const betweenTurns = {
        ...this.#listeners,
        keepsText: false,
        onOwnTurn: (change: OwnTurnChange) => this.#onOwnTurn(change),
      };
      const options = { env: this.#env, resumeId, betweenTurns, redact, signal };
      const { agent, session, warnings } = (this.#conversation = await openConversation(
        this.#settings,
        options,
      ));
      agent.ended.throwIfAborted();
      // A moment later, so that its last updates are in the journal first.
      agent.ended.addEventListener('abort', () => setImmediate(() => this.#onAgentEnded(agent.ended.reason)));
      this.#write({ type: 'opened', conversationId: session.id });
      if (session.id !== resumeId) this.#write({ type: 'spent', costSoFar: 0 });
      for (const { message } of warnings) this.#write({ type: 'notice', text: message });
      this.#dispatch({ type: 'opened' });
    } catch (error) {
      if (signal.aborted) return;
      this.#write({ type: 'failed', ...describeFailure(error) });
      this.#close('', { exitCode: 1 });
    }
  }

  #onAgentEnded(error: unknown): void {
    if (!(error instanceof AcpError) || error.code === 'CLOSED') return;
    const { message } = describeFailure(error);
    const isIdle = this.#state.phase === 'idle';
    if (isIdle) this.#write({ type: 'notice', text: message });
    // Leaving a turn unfinished is a crash, whatever the status says.
    const exitCode = isIdle && error.details.exitCode === 0 ? 0 : error.details.exitCode || 1;
    this.#close(message, { exitCode, signal: (error.details.signal as NodeJS.Signals | null) ?? undefined });
  }

  #handle(request: HostRequest): unknown {
    if (request.method === 'prompt') return this.#prompt(request);
    if (request.method === 'steer') return this.#steer(request);
    if (request.method === 'answer') return this.#dialogs.answer(request.dialogId, request.choice);
    if (request.method === 'reveal') return this.#secrets.reveal(request.text);
    return request.method === 'cancel' ? this.#cancel() : this.#status();
  }

  #status(): HostStatus {
    const { phase, dialogId } = this.#state;
    const dialog = this.#dialogs.find(dialogId);
    // Whoever hears that a turn is over will look for its end in the journal.
    const isIdle = phase === 'idle' && !this.#journal.isBehind;
    return {
      turn:
        phase === 'opening' || phase === 'closed'
          ? 'starting'
          : dialog
            ? 'waiting'
            : isIdle
              ? 'idle'
              : 'working',
      dialog,
      conversationId: this.#conversation?.session.id,
      commands: this.#commands,
      canSteer: this.#conversation?.agent.abilities.steering,
      warnings: this.#conversation?.warnings ?? [],
      journalSize: this.#journal.size,
    };
  }

  #prompt(prompt: Prompt): Promise<number> {
    const { id } = prompt;
    if (this.#lastPrompt?.id !== id && !takesPrompt(this.#state))
      throw new HostError('BUSY', `The agent is ${this.#status().turn}`);
    if (this.#lastPrompt?.id !== id) this.#dispatch({ type: 'prompt', prompt });
    return this.#lastPrompt?.offset as Promise<number>;
  }

  /** Only the agent knows whether its turn still takes a prompt, so that is written down afterwards. */
  #steer(prompt: Prompt): Promise<number> {
    const { id } = prompt;
    const inject = async (): Promise<number> => {
      const isTaken =
        this.#state.phase === 'running' && (await steerTurn(this.#conversation as Conversation, prompt));
      if (!isTaken) {
        this.#lastPrompt = undefined;
        throw new HostError('BUSY', 'The turn could not be steered any more');
      }
      this.#narrator.flush();
      const offset = this.#journal.size;
      this.#write({ type: 'prompt', id, text: this.#secrets.hide(prompt.text), steers: true });
      this.#write({ type: 'answered', id });
      if (this.#state.phase !== 'running') this.#write({ type: 'ended', stopReason: 'end_turn' });
      return offset;
    };
    const offset = this.#lastPrompt?.id === id ? this.#lastPrompt.offset : Promise.resolve().then(inject);
    this.#lastPrompt = { id, offset };
    return offset;
  }

  async #cancel(): Promise<boolean> {
    const isInTurn = (): boolean => this.#state.phase === 'recording' || this.#state.phase === 'running';
    const hadTurn = isInTurn() || this.#state.dialogId !== undefined;
    this.#dispatch({ type: 'cancel' });
    while (isInTurn()) await once(this.#events, 'changed');
    return hadTurn;
  }

  async #submitTyped(text: string): Promise<void> {
    const { dialogId } = this.#state;
    if (dialogId === undefined) await this.#prompt({ id: `typed-${randomUUID().slice(0, 13)}`, text });
    else
      this.#console.showLine(
        `[${this.#dialogs.answer(dialogId, readTypedAnswer(text, this.#dialogs.find(dialogId)))}]`,
      );
  }

  #onUpdate(update: SessionUpdate, startsMessage: boolean): void {
    // News of usage, titles and commands also comes between turns, and so proves nothing about a prompt.
    if (/^(agent_\w+_chunk|tool_call|plan)$/.test(update.sessionUpdate))
      this.#dispatch({ type: 'heard-from-agent' });
    if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.#narrator.addText(update.content.text, startsMessage);
      this.#console.showText(update.content.text, startsMessage);
    }
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update')
      this.#narrator.addCall(update);
    if (update.sessionUpdate === 'usage_update') this.#narrator.addUsage(update);
    if (update.sessionUpdate === 'notice') this.#narrator.addNotice(update);
    if (update.sessionUpdate === 'available_commands_update' && Array.isArray(update.availableCommands))
      this.#commands = update.availableCommands.map((command) => String(command?.name));
  }

  #onOwnTurn(change: OwnTurnChange): void {
    if (change.type === 'began') this.#dispatch({ type: 'own-turn-began', promptId: randomUUID() });
    else this.#dispatch({ type: 'own-turn-ended', error: change.error && this.#secrets.blank(change.error) });
  }

  #dispatch(input: TurnInput): void {
    const [state, ...effects] = advance(this.#state, input);
    this.#state = state;
    for (const effect of effects) this.#carryOut(effect);
    this.#console.showTurn(this.#status().turn);
    this.#events.emit('changed');
  }

  #carryOut(effect: TurnEffect): void {
    switch (effect.type) {
      case 'write':
        if (effect.record.type === 'ended') this.#narrator.flush();
        if (effect.record.type === 'dialog-opened')
          this.#console.showDialog(this.#dialogs.find(effect.record.id) as HostDialog);
        return this.#write(effect.record);
      case 'record-prompt':
        this.#lastPrompt = {
          id: effect.prompt.id,
          offset: this.#recordPrompt(effect.prompt.id, effect.prompt.text),
        };
        return;
      case 'send-prompt':
        return void this.#runTurn(effect.prompt);
      case 'send-cancel':
        setTimeout(
          () => this.#dispatch({ type: 'cancel-overdue', promptId: effect.promptId }),
          CANCEL_GRACE_MS,
        );
        return this.#conversation?.session.cancel();
      case 'withdraw-dialog':
        return this.#dialogs.withdraw(effect.dialogId);
      case 'replace-agent':
        this.#write({
          type: 'notice',
          text: 'The agent ignored the interrupt, so it is being started again',
        });
        this.#opening = this.#open(this.#conversation?.session.id);
    }
  }

  async #recordPrompt(id: string, text: string): Promise<number> {
    const record = { type: 'prompt', id, text: this.#secrets.hide(text) } as const;
    this.#narrator.flush();
    const offset = await this.#journal.appendDurably(record).catch((error: Error) => {
      this.#lastPrompt = undefined;
      this.#dispatch({ type: 'not-recorded' });
      throw new HostError('JOURNAL_FAILED', `The journal cannot be written: ${error.message}`);
    });
    this.#console.showRecord(record);
    this.#dispatch({ type: 'recorded' });
    return offset;
  }

  async #runTurn(prompt: Prompt): Promise<void> {
    const result = await runTurn(this.#conversation as Conversation, prompt, this.#listeners, this.#settings);
    if (!result) return;
    const { tokens, ...ending } = result;
    if (tokens && !this.#settings.misreportsTokens) this.#write({ type: 'spent', tokens });
    this.#dispatch({ type: 'finished', promptId: prompt.id, ending });
  }

  #write(record: JournalRecord): void {
    this.#journal.append(record);
    this.#console.showRecord(record);
  }
}
