import type { Wordings } from './table.js';

/** The words of HTTP, of Node's network stack and of the models' APIs, which any agent may pass on. */
export const wordings: Wordings = {
  declined: [/^The turn ended early: /],
  context: [/prompt (is )?too long|context[ _](window|length|limit)|request_too_large/i],
  limit: [
    /rate[ _-]?limit|usage[ _]?limit|limit reached|quota|too many requests|throttl/i,
    /(hit|reached) your .{0,40}(limit|cap|budget|allowance)/i,
    /credit balance|out of (credits|budget)|insufficient[ _](credits|balance|funds)/i,
  ],
  auth: [
    /needs a login|not logged in|\/login\b|authenticat|unauthori[sz]ed|(sign|log) in again/i,
    /(invalid|incorrect|missing|no).{0,9}api.?key|api.?key.{0,9}(not valid|invalid|expired)/i,
    /(token|credentials?|login).{0,20}(expired|revoked)/i,
  ],
  outage: [
    /overloaded|high (demand|load)|unavailable|server[ _-](error|side)|bad gateway|at capacity/i,
    /connection (was )?(error|refused|reset|failed|lost|closed|dropped)|(unable to|could not|cannot) connect/i,
    /timed out|fetch failed|network error|socket hang up|other side closed|getaddrinfo/i,
    /\bE(CONN(REFUSED|RESET|ABORTED)|NOTFOUND|TIMEDOUT|AI_AGAIN|PIPE|(NET|HOST)UNREACH)\b/,
  ],
};
