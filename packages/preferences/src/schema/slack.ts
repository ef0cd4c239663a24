import * as z from 'zod/mini';
import { field, hasOneSource, secretFields, text, type Secret } from './fields.js';

export interface SlackSettings {
  botToken?: Secret;
  appToken?: Secret;
  apiUrl?: string;
  allow?: string[];
  channels?: Record<string, string>;
  statusMethod?: 'assistant' | 'agents';
}

export const CHANNEL_ID: RegExp = /^[CG][A-Z0-9]+$/;

const secret = (): z.ZodMiniType<Secret> =>
  z.looseObject(secretFields, 'must be {"value": "…"} or {"command": "…"}').check(hasOneSource);

export const slackFields = (): Record<keyof SlackSettings, z.ZodMiniType> => ({
  botToken: field(secret(), "The bot's token, xoxb-…"),
  appToken: field(secret(), 'The app-level token with connections:write, xapp-…'),
  apiUrl: field(
    text().check(z.regex(/^https?:\/\/[^\s/@]+(\/\S*)?$/, 'must be like https://slack.com/api/')),
    "Default: Slack's.",
  ),
  allow: field(
    z.array(text(), 'must be a list of member ids, such as ["U0123"]'),
    'The member ids of those who may prompt, stop and answer. Empty means nobody.',
  ),
  channels: field(
    z.record(z.string(), text(), 'must be like {"C0123": "scout"}'),
    "The session of each channel, by the channel's id.",
  ),
  statusMethod: field(
    z.enum(['assistant', 'agents'], 'must be "assistant" or "agents"'),
    'Whether the status is set by assistant.threads.setStatus (default) or agents.sessions.setStatus.',
  ),
});
