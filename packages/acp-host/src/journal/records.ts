import type { FailureFields } from '@slipway/agents/failures';
import type { Tokens } from '@slipway/agents/transcript';

/** How a turn ended: with the agent's reason, or with an error. `blocked`: a hook kept the prompt from the model. */
export interface Ending extends FailureFields {
  readonly stopReason: string;
  readonly error?: string;
}

/** One line of the journal, besides its `timestamp`. @slipway/transcripts reads these, so they are only ever added to. */
export type JournalRecord =
  | { readonly type: 'opened'; readonly conversationId: string }
  /** The agent could not be started. */
  | { readonly type: 'failed'; readonly code: string; readonly message: string }
  /** Written before the agent is given the prompt, or with `steers` once the running turn has taken it. */
  | { readonly type: 'prompt'; readonly id: string; readonly text: string; readonly steers?: boolean }
  /** The agent has begun a turn by itself. */
  | { readonly type: 'began' }
  /** The agent's first answer to that prompt has come. */
  | { readonly type: 'answered'; readonly id: string }
  | { readonly type: 'text'; readonly text: string; readonly continues?: boolean }
  | { readonly type: 'tool'; readonly name: string; readonly input: string; readonly callId?: string }
  | { readonly type: 'tool-ended'; readonly callId: string; readonly status: 'ran' | 'failed' | 'denied' }
  /** How full the model's context is, in tokens. */
  | { readonly type: 'usage'; readonly used: number; readonly size?: number }
  /** The open turn's tokens, or the conversation's cost in US dollars. */
  | { readonly type: 'spent'; readonly tokens?: Tokens; readonly costSoFar?: number }
  | { readonly type: 'notice'; readonly text: string; readonly deniedBy?: string }
  /** A request for permission begins or ceases to wait. Every change of the host's state thus changes the file. */
  | { readonly type: 'dialog-opened' | 'dialog-closed'; readonly id: string }
  | ({ readonly type: 'ended' } & Ending);
