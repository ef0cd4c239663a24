import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from '../services.js';
import { forBridge } from './sessions.js';

const LONGEST_WAIT_TICKS = 60;

/** Runs the bridge while it is configured, anew after each change. Whatever goes wrong is a problem to show, and no more. */
export async function runSlack(services: Services): Promise<void> {
  const { hub, preferences, launch, tickMs } = services;
  const longestWaitMs = LONGEST_WAIT_TICKS * tickMs;
  const read = (): Promise<string> =>
    preferences.current().then(
      ({ slack }) => JSON.stringify(slack),
      () => '{}',
    );
  let settings = '';
  let round = new AbortController();
  preferences.onChange(() => void read().then((now) => now === settings || round.abort()));
  launch.signal.addEventListener('abort', () => round.abort());

  for (let failures = 0; !launch.signal.aborted;) {
    const { signal } = (round = new AbortController());
    settings = await read();
    const began = performance.now();
    try {
      if (settings !== '{}') await runOnce(services, signal);
      else hub.setProblem('slack');
    } catch (error) {
      if (!signal.aborted) hub.setProblem('slack', error as Error);
    }
    failures = signal.aborted || performance.now() - began > longestWaitMs ? 0 : failures + 1;
    await delay(Math.min(tickMs * 2 ** failures, longestWaitMs), undefined, { signal }).catch(() => {});
  }
}

async function runOnce(services: Services, signal: AbortSignal): Promise<void> {
  const { home, hub, preferences, tickMs } = services;
  const resolver = await services.resolver({ signal });
  const { allow = [], channels = {}, apiUrl, statusMethod } = resolver.preferences.slack;
  const tokens = await resolver.slackTokens();
  const sources = new Set<string>();
  // In this bundle already, but not worth its memory without Slack.
  const { runSlackBridge } = await import('@slipway/slack-bridge');
  await runSlackBridge({
    ...tokens,
    allow,
    channels,
    apiUrl,
    statusMethod,
    intervalMs: tickMs,
    signal,
    sessions: forBridge(services),
    stateFolder: join(home.state, 'slack'),
    attachmentFolder: join(home.root, 'attachments'),
    redact: preferences.redact,
    onProblem(source, problem) {
      if (source === 'connection' && !problem) hub.setProblem('slack');
      sources.add(`slack ${source}`);
      hub.setProblem(`slack ${source}`, problem);
    },
  }).finally(() => sources.forEach((source) => hub.setProblem(source)));
}
