import { mergeLayers, type Layer } from '@slipway/env-layers';
import type { Preferences } from '@slipway/preferences';

import { LaunchError } from '../error.js';
import type { Home } from '@slipway/home';
import { runValueCommand, type CommandContext } from './value-command.js';

export async function readSlackTokens(
  { slack }: Preferences,
  home: Home,
  context: CommandContext,
): Promise<{ botToken: string; appToken: string }> {
  async function read(key: 'botToken' | 'appToken'): Promise<string> {
    const { value, command } = slack[key] ?? {};
    const token = (
      command === undefined ? value : await runValueCommand(command, `slack.${key}`, context)
    )?.trim();
    // Otherwise fetch would quote it in an error.
    if (token && /^[!-~]+$/.test(token)) return token;
    throw new LaunchError(
      'NO_SLACK_TOKEN',
      `slack.${key} is ${token ? 'not one word' : 'missing'}`,
      `Give it as {"value": "…"} or {"command": "…"} in ${home.preferences}.`,
    );
  }
  return { botToken: await read('botToken'), appToken: await read('appToken') };
}

/** The variables that hold the bridge's tokens: by their value, or because a token's command reads them. */
export function findSlackVariables(
  { slack: { botToken, appToken } }: Preferences,
  ambient: readonly Layer[],
): string[] {
  const tokens = [botToken, appToken].flatMap((token) => token ?? []);
  if (tokens.length === 0) return [];
  const words = tokens.flatMap(({ command }) => command?.match(/\w+/g) ?? []);
  return Object.entries(mergeLayers(ambient).env).flatMap(([name, held]) =>
    tokens.some(({ value }) => value === held) || (words.includes(name) && /^(xox|xapp)/.test(held))
      ? [name]
      : [],
  );
}
