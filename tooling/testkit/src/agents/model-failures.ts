export type ModelFailure = 'auth' | 'limit' | 'outage' | 'context' | 'other' | 'quota';
export type Failures = Record<
  ModelFailure,
  { status: number; body: object; headers?: Record<string, string> }
>;

/** When a spent `quota` is reset, in seconds since 1970. Only headers tell it. */
const QUOTA_RESET: number = Math.floor(Date.now() / 1000) + 7217;

const anthropic = (status: number, type: string, message: string) => ({
  status,
  body: { type: 'error', error: { type, message } },
});
const openai = (status: number, type: string, code: string | null, message: string) => ({
  status,
  body: { error: { type, code, message } },
});
const gemini = (code: number, status: string, message: string) => ({
  status: code,
  body: { error: { code, status, message } },
});

/** In the shape that each API documents. */
export const FAILURES: Record<'anthropic' | 'openai' | 'gemini', Failures> = {
  anthropic: {
    quota: {
      ...anthropic(429, 'rate_limit_error', 'No more'),
      headers: {
        'anthropic-ratelimit-unified-status': 'rejected',
        'anthropic-ratelimit-unified-representative-claim': 'five_hour',
        'anthropic-ratelimit-unified-reset': String(QUOTA_RESET),
      },
    },
    auth: anthropic(401, 'authentication_error', 'invalid x-api-key'),
    limit: anthropic(429, 'rate_limit_error', 'This request would exceed your rate limit'),
    outage: anthropic(529, 'overloaded_error', 'Overloaded'),
    context: anthropic(400, 'invalid_request_error', 'prompt is too long: 250000 tokens > 200000 maximum'),
    other: anthropic(400, 'invalid_request_error', 'messages.0: unexpected field'),
  },
  openai: {
    quota: {
      ...openai(429, 'usage_limit_reached', null, 'No more'),
      headers: {
        'x-codex-primary-used-percent': '100',
        'x-codex-primary-window-minutes': '300',
        'x-codex-primary-reset-at': String(QUOTA_RESET),
      },
    },
    auth: openai(401, 'invalid_request_error', 'invalid_api_key', 'Incorrect API key provided'),
    limit: openai(429, 'requests', 'rate_limit_exceeded', 'Rate limit reached for requests'),
    outage: openai(503, 'server_error', null, 'The server is overloaded or not ready yet'),
    context: openai(
      400,
      'invalid_request_error',
      'context_length_exceeded',
      'Your input exceeds the context window of this model',
    ),
    other: openai(400, 'invalid_request_error', 'unknown_parameter', 'Unknown parameter'),
  },
  gemini: {
    quota: gemini(429, 'RESOURCE_EXHAUSTED', 'You have exhausted your daily quota on this model.'),
    auth: gemini(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.'),
    limit: gemini(429, 'RESOURCE_EXHAUSTED', 'You exceeded your current quota'),
    outage: gemini(503, 'UNAVAILABLE', 'The model is overloaded. Please try again later.'),
    context: gemini(
      400,
      'INVALID_ARGUMENT',
      'The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).',
    ),
    other: gemini(400, 'INVALID_ARGUMENT', 'Request contains an invalid argument.'),
  },
};
