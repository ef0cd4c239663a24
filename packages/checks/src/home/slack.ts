import type { Check } from '@slipway/doctor';
import { advise, type Advice } from '@slipway/errors';
import { findDaemon, type Resolver } from '@slipway/launch';
import { openSessions } from '@slipway/sessions';
import { noteOfProblem } from './preferences.js';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';

export function slackCheck({ resolver, env }: Pass): Check {
  const { home, preferences } = resolver;
  const { channels = {}, allow = [] } = preferences.slack;
  return {
    id: 'slack',
    title: 'Slack',
    async run({ signal }) {
      const notes = preferences.problems
        .filter(({ path }) => path[0] === 'slack')
        .map((problem) => noteOfProblem(problem, `Correct ${home.preferences}.`));
      if (Object.keys(preferences.slack).length + notes.length === 0)
        return { status: 'skip', summary: 'not set up' };
      const warn = (text: string, advice: Advice): unknown => notes.push({ status: 'warn', text, advice });

      const { who, faults } = await askSlack(resolver, signal).catch((error: unknown) => ({
        who: '',
        faults: [noteOf(error)],
      }));
      const names = (await openSessions({ env, signal }).list({ quick: true })).map(({ name }) => name);
      const links = Object.entries(channels);
      if (allow.length === 0)
        warn(
          'Nobody may prompt, since slack.allow is empty',
          'Add your member id, from your profile in Slack.',
        );
      if (links.length === 0) warn('No channel is linked', { action: 'link-slack' });
      for (const [channel, session] of links.filter(([, name]) => !names.includes(name)))
        warn(
          `${channel} is linked to ${session}, which is not a session`,
          advise`Start it, or use ${{ action: 'unlink-slack' }}.`,
        );
      if (!(await findDaemon(home)))
        warn('The bridge runs in the daemon, which is not running', { action: 'start-daemon' });
      return conclude(`${who}, in ${links.length} ${links.length === 1 ? 'channel' : 'channels'}`, [
        ...faults,
        ...notes,
      ]);
    },
  };
}

async function askSlack(resolver: Resolver, signal: AbortSignal): Promise<{ who: string; faults: Note[] }> {
  const { apiUrl, channels = {} } = resolver.preferences.slack;
  const tokens = await resolver.slackTokens();
  // Only here, since Slack's SDKs are slow to load.
  const { checkSlack } = await import('@slipway/slack-bridge');
  const { bot, team, problems } = await checkSlack({ ...tokens, apiUrl, channels, signal });
  return {
    who: `${bot} at ${team}`,
    faults: problems.map(({ message, hint }) => ({ status: 'fail', text: message, advice: hint })),
  };
}
