import { blankSealed } from '@slipway/acp-host';
import { createRedactor, type Fingerprints } from '@slipway/env-layers';
import { cutExcerpt } from '@slipway/prompt-queue';
import { redactEvents } from '@slipway/redaction';
import type { SessionRecord } from '@slipway/session-store';
import type { TranscriptEvent } from '@slipway/transcripts';
import type { Context } from '../context.js';
import { readFingerprints, resolveSecrets } from './fingerprints.js';

/** Whatever an agent has written passes through one of these before it leaves this package. */
export interface SessionRedactor {
  text(text: string): string;
  /** Its beginning. */
  excerpt(text: string): string;
  events(events: readonly TranscriptEvent[]): TranscriptEvent[];
}

// A long conversation is read in thousands of parts. A record stays the same object for as long as its file does.
const recent = new WeakMap<
  SessionRecord,
  { fingerprints: Fingerprints; redactor: Promise<SessionRedactor> }
>();
const REUSED_MS = 500;

/** It knows the secrets that are in preferences now, and all that the session was ever given. */
export async function redactorFor(context: Context, record: SessionRecord): Promise<SessionRedactor> {
  const fingerprints = await readFingerprints(context, record);
  const known = recent.get(record);
  if (known?.fingerprints === fingerprints) return known.redactor;
  const redactor = createSessionRedactor(context, fingerprints);
  recent.set(record, { fingerprints, redactor });
  setTimeout(() => recent.delete(record), REUSED_MS).unref();
  return redactor;
}

async function createSessionRedactor(context: Context, fingerprints: Fingerprints): Promise<SessionRedactor> {
  const resolver = await context.sharedResolver();
  const { redact, redactParts } = createRedactor({ secrets: resolver?.listSecrets(), fingerprints });

  return {
    text: (text) => redact(blankSealed(text)),
    // Cut only afterwards, since a part of a secret may not be recognised.
    excerpt: (text) => cutExcerpt(redact(text).trim()),
    events: (events) =>
      redactEvents(events, { redact, redactParts: (parts) => redactParts(parts.map(blankSealed)) }),
  };
}

const revealingSecrets = new WeakMap<Context, Map<number, Promise<string[]>>>();

/** A text of the conversation as the agent wrote it, as far as the secrets in it can still be had. */
export async function reveal(context: Context, record: SessionRecord, text: string): Promise<string> {
  const byRun = revealingSecrets.get(context) ?? new Map<number, Promise<string[]>>();
  const findSecrets = (): Promise<string[]> => {
    if (!byRun.has(record.startedAt)) byRun.set(record.startedAt, resolveSecrets(context, record));
    return byRun.get(record.startedAt) as Promise<string[]>;
  };
  revealingSecrets.set(context, byRun);
  return (await context.transportOf(record).reveal?.(record, text, findSecrets)) ?? text;
}
