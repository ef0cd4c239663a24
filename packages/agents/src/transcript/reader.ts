import type { Reading, Usage } from './events.js';
import type { ModelRequest } from './model-requests.js';
import type { Calls } from './tool-calls.js';

/** What the records of one transcript format mean. Each function gets one parsed line, which may have any shape. */
export interface TranscriptReader {
  readRecord(json: unknown): Reading;
  /**
   * The size of the context after the request that a record stands for. A subagent has a context of its own.
   * It gets only the lines that contain `usage` or `"tokens"`.
   */
  readUsage(json: unknown): Usage | undefined;
  /** What the request that a record stands for has spent, a subagent's too. It gets the same lines as `readUsage`. */
  readRequest?(json: unknown): ModelRequest | undefined;
  /** For an agent whose subagents have transcripts of their own, in this format. */
  listSubagentFiles?(file: string): string[];
  /** For an agent that records its limits apart from its errors. `resetAt` is there while one is used up. */
  readLimits?(json: unknown): { readonly resetAt?: number } | undefined;
  readCalls(json: unknown): Calls;
}
