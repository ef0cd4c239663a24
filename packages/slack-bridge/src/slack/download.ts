import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { SlackAccess } from '../types.js';
import { withDeadline } from './call.js';
import type { Attachment } from './events.js';

const MAX_BYTES = 50 * 1024 * 1024;
const TOO_LARGE = 'it is over the limit of 50 MB';
const TIMEOUT_MS = 120_000;

/** Letters, digits and `._-`, with its extension kept. */
export function safeName(name = ''): string {
  return (
    name
      .replace(/[^\w.-]+/g, '_')
      .replace(/\.{2,}/g, '.')
      .slice(-100) || 'file'
  );
}

/** Saves it whole, or not at all. The error's message completes "… since". */
export async function download(
  access: SlackAccess,
  { url, size = 0, mimetype }: Attachment,
  file: string,
): Promise<void> {
  if (size > MAX_BYTES) throw new Error(TOO_LARGE);
  if (!url || !isSlacks(new URL(url), access)) throw new Error('it is not stored at Slack');
  const partial = `${file}.part`;
  try {
    await withDeadline(access.signal, TIMEOUT_MS, async (signal) => {
      const { ok, status, headers, body } = await follow(access, new URL(url), signal);
      const isLogin = headers.get('content-type')?.startsWith('text/html') && mimetype !== 'text/html';
      if (!ok || !body || isLogin) {
        await body?.cancel();
        throw new Error(
          ok ? 'Slack sent a login page; the app needs files:read' : `Slack answered ${status}`,
        );
      }
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await pipeline(capped(body), createWriteStream(partial, { mode: 0o600 }));
    });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

// By hand, to decide at each hop whether it gets the token.
async function follow(access: SlackAccess, first: URL, signal: AbortSignal): Promise<Response> {
  let url = first;
  for (let hop = 0; hop < 5; hop++) {
    const isTrusted = isSlacks(url, access);
    if (!isTrusted && url.protocol !== 'https:') throw new Error('it leads away from Slack');
    const headers = isTrusted ? { authorization: `Bearer ${access.botToken}` } : undefined;
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    const next = response.headers.get('location');
    if (!next || response.ok) return response;
    await response.body?.cancel();
    url = new URL(next, url);
  }
  throw new Error('it is redirected too often');
}

function isSlacks({ origin }: URL, { apiUrl = 'https://slack.com' }: SlackAccess): boolean {
  const api = new URL(apiUrl);
  return origin === api.origin || (origin.startsWith('https://') && origin.endsWith(`.${api.host}`));
}

async function* capped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MAX_BYTES) throw new Error(TOO_LARGE);
    yield chunk;
  }
}
