import { openSessions } from '@slipway/sessions';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';
import { keepPinging } from '../stream.js';

/** A stream, since a turn can last longer than a client waits for an answer to begin. */
export function streamReply({ launch, self, preferences }: Services): Handlers['sessions']['streamReply'] {
  return async ({ params, source, input: { text, ...how }, signal }, emit) => {
    keepPinging(emit, signal);
    // Opened with the request's signal, so that the wait ends when the client goes.
    const sessions = openSessions({
      env: launch.env,
      shellCache: launch.shellCache,
      drainCommand: [...self, 'queue', 'drain'],
      preferences: preferences.current,
      signal: AbortSignal.any([signal, launch.signal]),
    });
    const reply = await sessions
      .ask(params.name, text, {
        ...how,
        source,
        onHeld: (held) => emit({ type: 'held', held }),
        onDraft: (problem) => emit({ type: 'draft', problem }),
      })
      .catch((error: unknown) => {
        if (!launch.signal.aborted && !signal.aborted) throw error;
        throw new DaemonError('NO_ANSWER', 'The wait was cut off', 'Ask again under the same id.');
      });
    emit({ type: 'reply', reply });
  };
}
