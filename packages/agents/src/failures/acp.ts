import * as z from 'zod/mini';
import { causeOfKind } from '../agents/claude/failures.js';
import { causeOfErrorInfo } from '../agents/codex/failures.js';
import { causeOfStatus, type FailureCause, type FailureFields } from './table.js';

const BY_CODE = new Map<number | undefined, FailureCause>([
  [-32000, 'auth'],
  [-32003, 'limit'],
]);

const anything = z.optional(z.unknown());
const dataSchema = z.object({ errorKind: anything, codexErrorInfo: anything, resetsAt: anything });

/** What the code and the data of a JSON-RPC error say. Gemini gives the HTTP status as the code. */
export function readAcpFailure(code: number | undefined, data: unknown): FailureFields {
  const { errorKind, codexErrorInfo, resetsAt } = dataSchema.safeParse(data).data ?? {};
  return {
    cause:
      BY_CODE.get(code) ?? causeOfKind(errorKind) ?? causeOfErrorInfo(codexErrorInfo) ?? causeOfStatus(code),
    resetAt: typeof resetsAt === 'number' ? resetsAt * 1000 : undefined,
  };
}
