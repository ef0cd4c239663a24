// What the driver needs of whoever runs the program. `startTerminal` gives one that keeps its state in memory.
import type { Agent } from '@slipway/agents';
import type { Advice, Problem } from '@slipway/errors';
import type { Key, PaneState, Screen, Tmux } from '@slipway/tmux';

/** What the driver remembers of one run of a program. It is JSON, and a change makes a new object. */
export interface Run {
  readonly startedAt: number;
  /** `file` is set once it has been prompted. `cleared`: the agent has left it for one that has no file yet. */
  readonly conversation?: { readonly id: string; readonly file?: string; readonly cleared?: boolean };
  /** The turn that was open at this place in the transcript is over, whatever the transcript says. */
  readonly turnOver?: { readonly file: string; readonly offset: number };
  /** How far it has come: it has shown a start-up dialog, or it has been ready for a prompt. */
  readonly startUp?: 'asking' | 'over';
}

/** What tmux knows of the program. */
export interface PaneStatus {
  /** `lost`: its pane is gone. `stopped`: that was wanted. `unknown`: tmux gave no answer, and `problem` says why. */
  readonly state: 'starting' | 'running' | 'exited' | 'lost' | 'stopped' | 'unknown';
  /** It is known to be running. Its screen then decides the `state`. */
  readonly isAlive: boolean;
  /** Also after it has exited. */
  readonly pane?: PaneState;
  readonly pid?: number;
  /** `declined`: it ended at a start-up dialog. */
  readonly exit?: { readonly code?: number; readonly signal?: string; readonly declined?: boolean };
  readonly endedAt?: number;
  readonly problem?: Problem;
}

/** One look at many terminals, which share its calls to other programs. */
export interface Survey {
  /** Reuses a screen or a status file that has not changed. */
  readonly useCache: boolean;
  /** Reads a transcript only for a dialog, and so may call a turn idle in its first moment. */
  readonly stateOnly: boolean;
  /** It is a listing, which has no use for a cursor. */
  readonly isOfAll: boolean;
  /** Asks a question once for all the terminals. */
  share<T>(question: string, ask: () => T): T;
}

/** One program in one pane. Only one caller at a time may submit, interrupt or answer. */
export interface Terminal<Stored extends Run = Run> {
  /** For messages. */
  readonly name: string;
  /** How a person gets to its keyboard, as a noun phrase for advice. */
  readonly attach: Advice;
  /** Without `screen` prompts are pasted unconfirmed, and without `terminal` no transcript is read. */
  readonly agent: Pick<Agent, 'screen' | 'terminal'>;
  /** Where the agent keeps its state. */
  readonly configFolder: string;

  probe(run: Stored, survey: Survey): Promise<PaneStatus>;
  /** With styles. Nothing, if the pane is gone. */
  capture(pane: PaneState, survey: Survey): Promise<Screen | undefined>;
  sendKeys(keys: readonly Key[]): Promise<void>;
  paste(text: string, options?: Parameters<Tmux['paste']>[2]): Promise<void>;

  loadRun(): Promise<Stored>;
  saveRun(run: Stored, changes: Omit<Run, 'startedAt'>): Promise<Stored>;
  /** The note says which text in the box is the driver's own. It holds no text itself. Both may throw. */
  loadNote(): string;
  saveNote(note: string): void;

  /** What `read` gives, or what it gave before if the file has not changed. */
  readCached<T>(file: string, read: () => Promise<T>): Promise<T>;
  /** The transcripts of other terminals, in which a prompt is never looked for. */
  listTakenTranscripts?(): Promise<string[]>;
  /** A wait that may be cut short by an error. */
  pause(ms: number): Promise<void>;
}
