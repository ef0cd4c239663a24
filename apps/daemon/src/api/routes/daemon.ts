import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';
import { keepPinging } from '../stream.js';

export function daemonHandlers({ hub, tokens, sessions, tickMs }: Services): Handlers['daemon'] {
  let lastPoll = -Infinity;
  return {
    status: async ({ info }) => ({ running: true, ...info, problems: hub.problems }),
    ticket: async ({ info, input }) => ({
      url: `${info.url}/#ticket=${tokens.issueTicket(input.forwardedPort)}`,
    }),
    async events({ signal }, emit) {
      signal.addEventListener('abort', hub.subscribe(emit));
      emit({ type: 'problems', problems: hub.problems });
      keepPinging(emit, signal);
      // Someone is watching, so poll more often than supervision does. All streams share the polls.
      for (let round = 0; ; round++) {
        if (round === 0 || performance.now() - lastPoll > tickMs * 0.9) {
          lastPoll = performance.now();
          hub.showSessions(await sessions.list({ quick: true }));
        }
        await delay(tickMs, undefined, { signal });
      }
    },
  };
}
