import type { EventBody } from '@slipway/agents/transcript';

/** The id of a built-in agent that keeps a transcript, such as `claude`, or `journal` for what @slipway/acp-host writes. */
export type TranscriptFormat = string;

export type TranscriptEvent = EventBody & {
  /** The record's own timestamp. */
  readonly at?: string;
  /** The byte after its record. One record can give several events. */
  readonly offset: number;
};
