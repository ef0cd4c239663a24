import { resolve } from 'node:path';
import type { StoredSettings } from '@slipway/sessions';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';
import { readConversation } from './conversation.js';
import { streamReply } from './reply.js';

export function sessionHandlers(services: Services): Handlers['sessions'] {
  const { sessions, launch, hub } = services;

  /** Whoever watches gets the new state before the answer, so that a page shows no dialog that it has just answered. */
  async function showChange<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    if (hub.hasListeners)
      await sessions.list({ quick: true }).then(
        (all) => hub.showSessions(all),
        () => {},
      );
    return result;
  }

  return {
    list: async () => ({ sessions: await sessions.list() }),
    start: ({ input: { cwd = '', ...rest } }) =>
      showChange(sessions.start({ ...rest, cwd: resolve(launch.cwd, cwd.replace(/^~(\/|$)/, './')) })),
    status: ({ params }) => sessions.status(params.name),
    settings: async ({ params }) =>
      ((await sessions.listSettings(params.name))[0] as StoredSettings).settings,
    configure: ({ params, input }) => showChange(sessions.configure({ ...input, name: params.name })),
    remove: ({ params, input }) => showChange(sessions.remove(params.name, input)),
    stop: ({ params }) => showChange(sessions.stop(params.name)).then(() => ({})),
    restart: ({ params, input }) => showChange(sessions.restart(params.name, input)),
    send: ({ params, source, input: { text, ...how } }) =>
      sessions.send(params.name, text, { ...how, source }),
    streamReply: streamReply(services),
    resend: async ({ params, input }) => ({ receipts: await sessions.resend(params.name, input) }),
    receipts: async ({ params }) => ({ receipts: await sessions.receipts(params.name) }),
    queue: async ({ params }) => ({ queue: await sessions.queue(params.name) }),
    unqueue: async ({ params }) => ({ dropped: await sessions.unqueue(params.name, [params.id]) }),
    resumeQueue: async ({ params }) => ({ resumed: await sessions.resumeQueue(params.name) }),
    interrupt: ({ params, input }) => sessions.interrupt(params.name, input),
    answer: async ({ params, input }) => ({
      picked: await showChange(
        sessions.answer(params.name, input.choice ?? { text: input.text ?? '' }, input),
      ),
    }),
    conversation: readConversation(services),
    screen: async ({ params }) => ({ text: await sessions.screen(params.name) }),
    drift: async ({ input }) => ({ sessions: await sessions.drift(input.session) }),
    history: ({ input }) => sessions.history(input),
    usage: ({ input }) => sessions.usage(input),
  };
}
