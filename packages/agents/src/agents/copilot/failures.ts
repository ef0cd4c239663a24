import { causeByName, type FailureCause, type Wordings } from '../../failures/table.js';

/** For the `errorType` of a `session.error`. */
export const causeOfErrorType: (type: unknown) => FailureCause | undefined = causeByName({
  auth: ['authentication', 'authorization', 'policy'],
  limit: ['quota', 'rate_limit'],
  context: ['context_limit'],
});

export const wordings: Wordings = {
  context: [/max_prompt_tokens_exceeded/],
  limit: [/run out of your included|spending limit|billing_not_configured/i],
  auth: [
    /not (licensed|authorized) to use|access denied by policy|multiple .{0,20}licenses/i,
    /does not have Copilot Requests|trials? (have been temporarily )?paused/i,
  ],
};
