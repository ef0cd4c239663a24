import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';

export function scheduleHandlers({ sessions: { schedules } }: Services): Handlers['schedules'] {
  return {
    list: async () => ({ schedules: await schedules.list() }),
    add: ({ input }) => schedules.add(input),
    preview: async ({ input }) => ({ times: schedules.preview(input) }),
    tryCondition: ({ input }) => schedules.tryCondition(input),
    remove: ({ params }) => schedules.remove(params.name).then(() => ({})),
    pause: ({ params }) => schedules.pause(params.name),
    resume: ({ params }) => schedules.resume(params.name),
    run: ({ params }) => schedules.run(params.name),
  };
}
