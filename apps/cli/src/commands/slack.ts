import { daemonStatus } from '@slipway/service';
import { locateHome } from '@slipway/launch';
import { linkChannel, readPreferences } from '@slipway/preferences';
import { sessions } from '../sessions.js';
import { print, printJson, printResult, printWarnings } from '../ui/output.js';
import { oneLine } from '../ui/style.js';
import { table } from '../ui/table.js';

type Json = { json?: boolean };

const home = locateHome(process.env);

export async function manifest({ name, command }: { name?: string; command?: string }): Promise<void> {
  const { slackManifest } = await import('@slipway/slack-bridge');
  printJson(slackManifest({ ...(await readPreferences(home.preferences)).slack, name, command }));
}

export async function link(channel: string, session: string, flags: Json): Promise<void> {
  await sessions().status(session);
  await linkChannel({ file: home.preferences }, channel, session);
  printResult(flags, { channel, session }, [
    `Linked ${channel} to ${session}. \`slipway doctor slack\` checks the rest.`,
  ]);
}

export async function unlink(channel: string, flags: Json): Promise<void> {
  await linkChannel({ file: home.preferences }, channel, null);
  printResult(flags, { channel }, [`Unlinked ${channel}.`]);
}

export async function status({ json }: Json): Promise<void> {
  const { botToken, appToken, allow = [], channels = {} } = (await readPreferences(home.preferences)).slack;
  const daemon = await daemonStatus(home);
  const configured = Boolean(botToken && appToken);
  const problems = daemon.running
    ? daemon.problems.filter(({ source }) => /^(slack|daemon)/.test(source))
    : [];
  const links = Object.entries(channels).map(([channel, session]) => ({ channel, session }));
  if (json)
    return printJson({ configured, running: configured && daemon.running, allow, channels: links, problems });

  const state = !configured
    ? `needs slack.botToken and slack.appToken in ${home.preferences}`
    : daemon.running
      ? 'is running'
      : 'waits for `slipway daemon start`';
  print([
    `The bridge ${state}.`,
    `Allowed: ${oneLine(allow.join(', ')) || 'nobody'}`,
    ...table(
      ['CHANNEL', 'SESSION'],
      links.map(({ channel, session }) => [channel, session].map(oneLine)),
    ),
  ]);
  printWarnings(problems);
}
