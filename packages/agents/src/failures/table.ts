export const FAILURE_CAUSES = ['auth', 'limit', 'outage', 'context', 'other'] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

/** What an agent has told of an error in fields, which count for more than its words. */
export interface FailureFields {
  readonly cause?: FailureCause;
  /** When its limit is reset, in milliseconds since 1970. */
  readonly resetAt?: number;
}

/**
 * An agent's wordings, by what they mean. `passingAuth`: the login could not be used just now, but is not lost.
 * `declined`: the model has answered, and has refused or cut short this one request.
 */
export type Wordings = Readonly<
  Partial<Record<Exclude<FailureCause, 'other'> | 'passingAuth' | 'declined', readonly RegExp[]>>
>;

/** The statuses that leave no doubt. A 403 or a 413 may come with words that say more. */
export function causeOfStatus(status: number | null | undefined): FailureCause | undefined {
  if (status === 401) return 'auth';
  if (status === 429 || status === 402) return 'limit';
  return status && status >= 500 && status < 600 ? 'outage' : undefined;
}

/** Makes a look-up from an agent's own names for its errors. A name that is not listed leaves the cause to the words. */
export function causeByName(
  names: Partial<Record<FailureCause, readonly string[]>>,
): (name: unknown) => FailureCause | undefined {
  return (name) => FAILURE_CAUSES.find((cause) => names[cause]?.some((listed) => listed === name));
}
