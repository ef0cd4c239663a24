import type { NewSchedule } from '@slipway/sessions';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';

const MOST_REMOVED = 50;

export function scheduleHandlers({ sessions: { schedules } }: Services): Handlers['schedules'] {
  const removed = new Map<string, NewSchedule>();
  return {
    list: async () => ({ schedules: await schedules.list() }),
    add: ({ input }) => schedules.add(input),
    preview: async ({ input }) => ({ times: schedules.preview(input) }),
    tryCondition: ({ input }) => schedules.tryCondition(input),
    async remove({ params: { name } }) {
      const stored = (await schedules.listSettings().catch(() => [])).find(
        (schedule) => schedule.name === name,
      );
      await schedules.remove(name);
      if (stored) removed.set(name, stored);
      for (const old of [...removed.keys()].slice(0, -MOST_REMOVED)) removed.delete(old);
      return {};
    },
    async restore({ params: { name } }) {
      const stored = removed.get(name);
      if (!stored || (await schedules.list()).some((schedule) => schedule.name === name))
        throw new DaemonError(
          'INVALID_INPUT',
          stored
            ? `There is another schedule named ${name} now`
            : `This daemon has removed no schedule named ${name}`,
          'Nothing was changed.',
        );
      return schedules.add(stored);
    },
    pause: ({ params }) => schedules.pause(params.name),
    resume: ({ params }) => schedules.resume(params.name),
    run: ({ params }) => schedules.run(params.name),
  };
}
