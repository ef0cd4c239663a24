// Pure: what an agent's words about an error say of its cause.
export type FailureCause = 'auth' | 'limit' | 'outage' | 'context' | 'other';

// An HTTP status where agents put one, and not any number, such as a port or a count of tokens.
const STATUS =
  /(?:^|\b(?:error|status|code|http)\\*"?:? ?\(?|: |\(|"details":")([45]\d\d)(?!\d|\.\d| tokens)/i;

const BY_WORDS: [FailureCause, RegExp][] = [
  [
    'context',
    /prompt is too long|context[ _](window|length|limit)|ContextOverflow|exceeds the maximum number of tokens|too large to compact/i,
  ],
  [
    'limit',
    /rate[ _-]?limit|usage[ _]limit|(hit|reached) your .{0,30}limit|limit reached|quota|too many requests|RESOURCE_EXHAUSTED|credit balance|out of (credits|extra usage)/i,
  ],
  [
    'auth',
    /needs a login|not logged in|\/login\b|authenticat|unauthori[sz]ed|(invalid|incorrect|missing|no).{0,9}api.?key|api.?key.{0,9}(not valid|invalid|expired)|token.{0,20}(expired|revoked)|sign in again/i,
  ],
  [
    'outage',
    /overloaded|high demand|unavailable|server[ _-](error|side)|bad gateway|at capacity|connection (error|refused|reset|failed)|(unable to|could not|cannot) connect|timed out|fetch failed|stream disconnected|error sending request|\bE(CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT|AI_AGAIN)\b/i,
  ],
];

export function classifyFailure(words: string): FailureCause {
  const status = Number(STATUS.exec(words)?.[1]);
  if (status === 401) return 'auth';
  if (status === 429 || status === 402) return 'limit';
  if (status >= 500) return 'outage';
  return (
    BY_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ??
    (status === 403 ? 'auth' : status === 413 ? 'context' : 'other')
  );
}

/** Without what the protocol has put round them. */
export function agentsOwnWords(message: string): string {
  return message
    .replace(/^(The agent refused session\/prompt: |The turn failed: )(Internal error: )?/, '')
    .replace(/ \{"(errorKind|service)".*\}$/, '');
}
