import * as z from 'zod/mini';
import { createCaller } from './slack/call.js';
import { SlackBridgeError } from './error.js';
import { SCOPES } from './manifest.js';
import type { SlackAccess } from './types.js';

export interface SlackReport {
  readonly team?: string;
  readonly bot?: string;
  readonly problems: readonly { readonly message: string; readonly hint: string }[];
}

const identity = z.object({
  team: z.optional(z.string()),
  user: z.optional(z.string()),
  response_metadata: z.object({ scopes: z.optional(z.array(z.string())) }),
});
const channelInfo = z.object({
  channel: z.object({ is_member: z.optional(z.boolean()), is_archived: z.optional(z.boolean()) }),
});

/** Asks Slack about both tokens, the scopes and each channel. It posts nothing, and takes no events from a running bridge. */
export async function checkSlack(access: SlackAccess): Promise<SlackReport> {
  const problems: { message: string; hint: string }[] = [];
  const noting =
    (what: string) =>
    (error: unknown): undefined => {
      if (!(error instanceof SlackBridgeError)) throw error;
      problems.push({ message: `${what}: ${error.message}`, hint: error.hint });
    };
  const call = createCaller(access, access.botToken);
  const self = await call('auth.test', {}, identity).catch(noting('The bot token'));
  await createCaller(access, access.appToken)('apps.connections.open').catch(noting('The app token'));
  if (!self) return { problems };

  const missing = SCOPES.filter((scope) => self.response_metadata.scopes?.includes(scope) === false);
  if (missing.length > 0)
    problems.push({
      message: `The app lacks the scopes ${missing.join(', ')}`,
      hint: 'Update its manifest, and install it again.',
    });
  for (const id of Object.keys(access.channels)) {
    const { channel } =
      (await call('conversations.info', { channel: id }, channelInfo).catch(noting(id))) ?? {};
    if (channel?.is_archived) problems.push({ message: `${id} is archived`, hint: 'Link another channel.' });
    else if (channel?.is_member === false)
      problems.push({
        message: `The bot is not a member of ${id}`,
        hint: `Write \`/invite @${self.user}\` there.`,
      });
  }
  return { team: self.team, bot: self.user, problems };
}
