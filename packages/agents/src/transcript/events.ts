import type { FailureCause } from '../failures/table.js';
import type { Tokens } from './model-requests.js';

export type EventBody =
  /** The agent has taken up a prompt. A journal also has the id under which it was sent. */
  | { readonly type: 'prompt'; readonly text: string; readonly id?: string; readonly steers?: boolean }
  /** It has put one in its own queue. A `prompt` follows when it gets to it. */
  | { readonly type: 'queued'; readonly text: string }
  /** A slash command or a shell escape, such as `/clear`. */
  | { readonly type: 'command'; readonly text: string }
  /** One message. With `continues`, it is the rest of the message before it, during which the agent paused. */
  | { readonly type: 'text'; readonly text: string; readonly continues?: boolean }
  /** A remark of the agent's program or its host, which is no part of a reply. With `deniedBy`, it names a request that the host has refused. */
  | { readonly type: 'notice'; readonly text: string; readonly deniedBy?: string }
  /** `text` is the command, path or the like. Past 64 kB it is cut, with a mark. */
  | { readonly type: 'tool'; readonly name: string; readonly text: string; readonly callId?: string }
  /** From the model's API, or with `crashed` because the agent ended. `turn-ended` follows. `cause` and `resetAt` are there if the record has them as data. */
  | {
      readonly type: 'error';
      readonly text: string;
      readonly crashed?: boolean;
      readonly cause?: FailureCause;
      readonly resetAt?: number;
    }
  /** A hook has kept a prompt from the model. */
  | { readonly type: 'blocked'; readonly text: string }
  /** The agent takes up something that nobody has sent, such as the end of a background task. `resumes`: the turn that met a limit. */
  | { readonly type: 'turn-began'; readonly resumes?: boolean }
  /** A line over the limit of 32 MB. */
  | { readonly type: 'skipped'; readonly text: string }
  | { readonly type: 'turn-ended' }
  /** Also ends the turn. */
  | { readonly type: 'interrupted' };

/** How full the model's context is, in tokens. */
export interface Usage {
  readonly used: number;
  readonly size?: number;
}

/** What one record means. */
export interface Reading {
  readonly events: readonly EventBody[];
  /** Absent when it says nothing about the turn. */
  readonly turn?: 'idle' | 'working';
  readonly usage?: Usage;
  /** What the agent has said of the open turn's tokens, or of its conversation's cost in US dollars. */
  readonly spent?: { readonly tokens?: Tokens; readonly costSoFar?: number };
}

export const NOTHING: Reading = { events: [] };

export const working = (...events: EventBody[]): Reading => ({ events, turn: 'working' });
export const ended = (...events: EventBody[]): Reading => ({
  events: [...events, { type: 'turn-ended' }],
  turn: 'idle',
});
export const INTERRUPTED: Reading = { events: [{ type: 'interrupted' }], turn: 'idle' };

export const blockedBy = (hooksWords = ''): Reading => ({
  events: [{ type: 'blocked', text: `A hook blocked the prompt${hooksWords && `: ${hooksWords}`}` }],
});

/** A message, unless it is blank. */
export const said = (text: string): EventBody[] => (text.trim() ? [{ type: 'text', text }] : []);

const MOST_TOOL_CHARS = 64 * 1024;

/** The whole input of each `tool` event that `describeTool` has made. */
export const toolInputs: WeakMap<EventBody, unknown> = new WeakMap();

export function describeTool(name: string, input: unknown): EventBody {
  const fields = typeof input === 'object' && input !== null ? (input as Record<string, unknown>) : {};
  const main =
    ['command', 'cmd', 'file_path', 'path', 'pattern', 'url', 'query', 'description']
      .map((key) => fields[key])
      .find(Boolean) ?? input;
  const text =
    typeof main === 'string' ? main : Array.isArray(main) ? main.join(' ') : (JSON.stringify(main) ?? '');
  const event = { type: 'tool', name, text: cutWithMark(text, MOST_TOOL_CHARS) } as const;
  toolInputs.set(event, input);
  return event;
}

export function cutWithMark(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}… [${text.length - most} more characters]` : text;
}
