import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Home } from '@slipway/launch';
import { updateFile } from '@slipway/store';

const TICKET_MS = 120_000;

const random = (): string => randomBytes(32).toString('base64url');
// Compared as digests, so that the time of a comparison tells nothing.
const digest = (token: string): string => createHash('sha256').update(token).digest('hex');

/**
 * The stored token is for scripts. A page gets another, which ends with this daemon: someone else may take the port
 * next. With `pageKey`, which it keeps only in memory, an open page tells the next daemon from that someone.
 */
export class Tokens {
  /** The ports through which ssh brings another machine's browser here. */
  readonly forwardedPorts: Set<number> = new Set();
  /** For digests that must hold across restarts, and that a page cannot compute. */
  readonly lastingKey: string;
  readonly pageKey: string;
  readonly #run = random();
  readonly #forPages: string;
  readonly #senders: Map<string, 'api' | 'page'>;
  readonly #tickets = new Map<string, number>();

  private constructor(stored: string) {
    this.lastingKey = digest(`key ${stored}`);
    this.pageKey = digest(`page ${stored}`);
    this.#forPages = this.#sign(`token ${this.#run}`);
    this.#senders = new Map([
      [digest(stored), 'api'],
      [digest(this.#forPages), 'page'],
    ]);
  }

  static async open(home: Home): Promise<Tokens> {
    let token = '';
    await updateFile(home.token, (current) => {
      token = current?.toString().trim() ?? '';
      return /^\S{32,}$/.test(token) ? undefined : (token = random());
    });
    return new Tokens(token);
  }

  /** Nothing for a wrong token. */
  senderOf(token: string): 'api' | 'page' | undefined {
    return this.#senders.get(digest(token));
  }

  /** It holds only for `host`, so whoever has another port cannot pass it on. The page derives its token from `run`. */
  prove(challenge: string, host: string): { run: string; proof: string } {
    return { run: this.#run, proof: this.#sign(`proof ${host} ${this.#run} ${challenge}`) };
  }

  /** Good for one sign-in, within two minutes. */
  issueTicket(forwardedPort?: number): string {
    if (forwardedPort) this.forwardedPorts.add(forwardedPort);
    for (const [key, ends] of this.#tickets) if (ends < Date.now()) this.#tickets.delete(key);
    const ticket = random();
    this.#tickets.set(digest(ticket), Date.now() + TICKET_MS);
    return ticket;
  }

  redeem(ticket: string): string | undefined {
    const ends = this.#tickets.get(digest(ticket)) ?? 0;
    this.#tickets.delete(digest(ticket));
    return ends > Date.now() ? this.#forPages : undefined;
  }

  #sign(text: string): string {
    return createHmac('sha256', this.pageKey).update(text).digest('hex');
  }
}
