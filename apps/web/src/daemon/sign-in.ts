// How the page comes by its token, and how it knows the daemon again. While that is down, anyone may take its port.
import { ClientError } from '@slipway/client';
import * as z from 'zod/mini';

const TOKEN = 'slipway-token';
const PROOF_MS = 7000;
const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** Never stored, since a page that another holder of the port serves could read it. */
let key: CryptoKey | undefined;

export const readToken = (): string => localStorage.getItem(TOKEN) ?? '';

async function sign(text: string, by: CryptoKey): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.sign('HMAC', by, encode(text)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Trades the ticket in the address for a token, and takes it out of the address. Gives `false` if the ticket was refused. */
export async function signIn(): Promise<boolean> {
  const ticket = /^#ticket=(.+)/.exec(location.hash)?.[1];
  if (!ticket) return true;
  location.replace('#/');
  const response = await fetch('/sign-in', { method: 'POST', body: JSON.stringify({ ticket }) });
  if (response.ok)
    localStorage.setItem(TOKEN, z.object({ token: z.string() }).parse(await response.json()).token);
  return response.ok;
}

/** The first call learns the key from the daemon that has served the page. Each later one asks for proof of it. */
export async function requireOwnDaemon(): Promise<void> {
  const signal = AbortSignal.timeout(PROOF_MS);
  try {
    if (!key) return await learnKey(signal);
    const challenge = crypto.randomUUID();
    const response = await fetch('/proof', { method: 'POST', body: JSON.stringify({ challenge }), signal });
    const { run, proof } = z.object({ run: z.string(), proof: z.string() }).parse(await response.json());
    if (proof !== (await sign(`proof ${location.host} ${run} ${challenge}`, key)))
      throw new Error('The proof is wrong');
    localStorage.setItem(TOKEN, await sign(`token ${run}`, key));
  } catch (error) {
    throw error instanceof ClientError
      ? error
      : new ClientError({ code: 'NO_ANSWER', message: 'The daemon has not proved itself' });
  }
}

async function learnKey(signal: AbortSignal): Promise<void> {
  const response = await fetch('/api/page-key', {
    headers: { authorization: `Bearer ${readToken()}` },
    signal,
  });
  if (response.status === 401) throw new ClientError({ code: 'UNAUTHORIZED', message: 'The token is wrong' });
  const raw = encode(z.object({ key: z.string() }).parse(await response.json()).key);
  key = await crypto.subtle.importKey('raw', raw, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
}
