// A cursor comes back from outside, and names a file. Each session signs those that it gives out, since it keeps no
// list of its earlier conversations, and their folder may hold another session's too.
import { createHmac } from 'node:crypto';
import type { SessionRecord } from '@slipway/session-store';
import type { Cursor } from '@slipway/transcripts';
import type { Context } from '../context.js';
import { readFingerprints } from './fingerprints.js';

async function signatureOf(context: Context, record: SessionRecord, file: string): Promise<string> {
  const { key } = await readFingerprints(context, record);
  return createHmac('sha256', key)
    .update(`cursor ${record.createdAt} ${file}`)
    .digest('base64url')
    .slice(0, 22);
}

export async function signCursor(context: Context, record: SessionRecord, cursor: Cursor): Promise<Cursor> {
  return { ...cursor, signature: await signatureOf(context, record, cursor.file) };
}

/** Whether this session has given out a cursor into that file. */
export async function isOwnCursor(context: Context, record: SessionRecord, cursor: Cursor): Promise<boolean> {
  return cursor.signature === (await signatureOf(context, record, cursor.file));
}
