import type { Wordings } from '../../failures/table.js';

/** pi passes on the words of a great many providers. */
export const wordings: Wordings = {
  context: [
    /(prompt|input) (is too long|exceeds max)|context overflow|context size|reduce the length of the messages/i,
    /maximum (prompt|allowed input) length|token count .{0,20}exceeds the limit|decoded body exceeds/i,
    /model token limit|token limit exceeded|too many tokens(?!, please wait| per)/i,
  ],
  limit: [
    /available balance|\bbilling\b|rate increased too quickly|too many tokens(, please wait| per)/i,
    /allowance reached|not available on the .{0,30}plan|reached today.s/i,
  ],
  outage: [
    /server_busy|servers are .{0,12}busy|admission ceiling|provider returned (an )?error|^terminated$/i,
    /upstream.{0,14}(connect|failed|error)|forward upstream|retrying upstream|reset before headers/i,
    /stream (ended before|was interrupted|failed|has been canceled)|websocket.?(closed|error)/i,
    /did not get a response|returned an empty response|before (completing the response|it was complete)/i,
    /connection to the provider was reset|(retry|try|repeat) (your|the) request/i,
    /"type\W+api_error|request to \S+ failed, reason|upstream_stream|unable to complete this request/i,
  ],
};
