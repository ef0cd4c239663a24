import type { StatusMethod } from './types.js';

export const SCOPES: readonly string[] = [
  'chat:write',
  'channels:history',
  'channels:read',
  'groups:history',
  'groups:read',
  'users:read',
  'files:read',
  'commands',
];

/** The manifest of a Slack app that the bridge can run as. */
export function slackManifest({ statusMethod }: { readonly statusMethod?: StatusMethod } = {}): object {
  const description = 'Talk to your coding agents';
  const isAgent = statusMethod === 'agents';
  return {
    display_information: { name: 'Slipway', description },
    features: {
      bot_user: { display_name: 'Slipway', always_online: false },
      slash_commands: [{ command: '/stop', description: "Interrupt this channel's agent" }],
      ...(isAgent && { agent_view: { agent_description: description } }),
    },
    oauth_config: { scopes: { bot: [...SCOPES, ...(isAgent ? ['assistant:write'] : [])] } },
    settings: {
      event_subscriptions: { bot_events: ['message.channels', 'message.groups'] },
      interactivity: { is_enabled: true },
      socket_mode_enabled: true,
    },
  };
}
