import { ClientError, createClient, type Client } from '@slipway/client';
import * as z from 'zod/mini';

const TOKEN = 'slipway-token';

export const client: Client = createClient({
  url: location.origin,
  token: () => localStorage.getItem(TOKEN) ?? '',
  webSocket: true,
});

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ClientError && codes.includes(error.code);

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
