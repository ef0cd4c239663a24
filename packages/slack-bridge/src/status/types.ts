import type { SessionView, StatusMethod } from '../types.js';

export interface Post {
  /** Unique in the channel. */
  readonly id: string;
  /** A `reply` replaces the 👀, and carries the status. A `notice` does neither. A `tool` goes in a thread. */
  readonly kind: 'reply' | 'notice' | 'tool' | 'eyes';
  /** mrkdwn. */
  readonly text: string;
  /** With `as`, it is drawn as a tick box, or as a field for a text. */
  readonly buttons?: readonly {
    readonly label: string;
    readonly value: string;
    readonly as?: 'tick' | 'field';
  }[];
  /** It is a part of a dialog, which goes ahead of a backlog. */
  readonly isDialog?: boolean;
  readonly thread?: string;
  /** Its turn is over, so the status does not move to it. */
  readonly past?: boolean;
  /** Written before it is sent. With this, look whether it has arrived before sending it again. */
  readonly tried?: boolean;
}

/** What a channel shows and has yet to show. Between turns only an empty outbox and two places are left. */
export interface Display {
  readonly outbox: readonly Post[];
  /** The turn that shows as working, with the message on which its status belongs. */
  readonly turn?: { readonly anchor?: string };
  /** The turn is over, although the session may call itself working for a moment more. */
  readonly ended?: boolean;
  readonly eyes?: string;
  /** Written before it is set, so there is no status that is not known. `renewAt` decides nothing but the next renewal. */
  readonly shown?: { readonly ts: string; readonly method: StatusMethod; readonly renewAt: number };
  /** The message under which tool activity goes. */
  readonly root?: string;
  /** A post that is in doubt can only be after this message. */
  readonly last?: string;
}

export type DisplayEvent =
  | { readonly type: 'say'; readonly post: Post }
  /** From the transcript, or `ended` from a stop. */
  | { readonly type: 'began' | 'ended' }
  | { readonly type: 'turn-observed'; readonly turn: SessionView['turn'] }
  | { readonly type: 'relayed'; readonly ts: string }
  | { readonly type: 'restarted' }
  | { readonly type: 'trying'; readonly effect: Effect }
  /** A post without `ts` was refused. */
  | { readonly type: 'done'; readonly effect: Effect; readonly now: number; readonly ts?: string };

export type Effect =
  | { readonly type: 'post'; readonly post: Post }
  | { readonly type: 'delete'; readonly ts: string }
  | { readonly type: 'set' | 'clear'; readonly ts: string; readonly method: StatusMethod };
