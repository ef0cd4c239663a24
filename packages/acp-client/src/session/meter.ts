import type { SessionUpdate } from '@agentclientprotocol/sdk';
import { readRateLimit } from '@slipway/agents/failures';
import * as z from 'zod/mini';
import { AcpError } from '../error.js';
import type { TurnResult } from '../types.js';

const usageSchema = z.object({ used: z.number(), size: z.catch(z.optional(z.number()), undefined) });
// An agent that knows no price for its model reports 0.
const costSchema = z.object({ currency: z.literal('USD'), amount: z.number().check(z.positive()) });

/** What a session's updates tell of one turn's cost, of the context and of a limit. */
export class Meter {
  /** The conversation's cost, which is all that an agent reports. Unknown at first for one that is opened again. */
  #costSoFar?: number;
  #turn: { readonly costBefore?: number; usage?: TurnResult['usage']; resetAt?: number } = {};

  beginConversation(): void {
    this.#costSoFar ??= 0;
  }

  beginTurn(): void {
    this.#turn = { costBefore: this.#costSoFar };
  }

  receive(update: SessionUpdate): void {
    const limit = update._meta && readRateLimit(update._meta);
    if (limit) this.#turn.resetAt = limit.resetAt;
    if (update.sessionUpdate !== 'usage_update') return;
    this.#turn.usage = usageSchema.safeParse(update).data ?? this.#turn.usage;
    this.#costSoFar = costSchema.safeParse(update.cost).data?.amount ?? this.#costSoFar;
  }

  readTurn(): Pick<TurnResult, 'cost' | 'usage'> {
    const { costBefore, usage } = this.#turn;
    const total = this.#costSoFar ?? 0;
    // A total that has fallen has begun again, as after `/clear`.
    const cost = costBefore === undefined ? 0 : total >= costBefore ? total - costBefore : total;
    return { ...(cost > 0 && { cost }), ...(usage && { usage }) };
  }

  /** Claude Code's adapter tells when a limit is reset in an update before the error, and not in the error. */
  addResetTime(error: unknown): unknown {
    const { resetAt } = this.#turn;
    if (!resetAt || !(error instanceof AcpError) || error.details.cause !== 'limit') return error;
    return new AcpError(error.code, error.message, { ...error.details, resetAt });
  }
}
