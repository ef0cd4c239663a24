import { ClientError, createClient, listOperations, type Client } from '@slipway/client';
import { readToken, requireOwnDaemon } from './sign-in.js';

type Call = (...args: unknown[]) => AsyncGenerator & Promise<unknown>;

/** `isOpen`: a stream from the daemon that has proved itself is open, so the port has not changed hands. */
export const link: { isOpen: boolean } = { isOpen: false };

export const client: Client = createClient({ url: location.origin, token: readToken, webSocket: true });

for (const { group, name, operation } of listOperations()) {
  const call = Reflect.get(client[group], name) as Call;
  // What holds values or prompts does not rely on news that may be a moment late.
  const check = async (): Promise<unknown> => (link.isOpen && !operation.large) || requireOwnDaemon();
  async function* stream(...args: unknown[]): AsyncGenerator {
    await check();
    yield* call(...args);
  }
  Reflect.set(
    client[group],
    name,
    operation.stream ? stream : (...args: unknown[]) => check().then(() => call(...args)),
  );
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ClientError && codes.includes(error.code);
