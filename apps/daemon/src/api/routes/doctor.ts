import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { offerLogin, runDoctor } from '@slipway/checks';
import type { OfferedFix } from '@slipway/doctor';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';

export function doctorHandlers({ launch, self, resolver }: Services): Pick<Handlers, 'doctor' | 'fixes'> {
  const running = new Map<string, { stdin: PassThrough; cancel: AbortController }>();

  // The check is run again, so that what runs is what was shown and is still needed.
  async function findFix(check: string, description: string, signal: AbortSignal): Promise<OfferedFix> {
    const [result] = await runDoctor({ ...launch, self, signal, ids: [check] });
    if (result?.fix?.description === description) return result.fix;
    throw new DaemonError('STALE', `${check} no longer offers that fix`, 'Run the check again.');
  }
  function findRun(id: string): { stdin: PassThrough; cancel: AbortController } {
    const run = running.get(id);
    if (run) return run;
    throw new DaemonError('NO_SUCH_FIX', 'That fix is not running', 'It may have just ended.');
  }

  return {
    doctor: {
      async run({ input, signal }, emit) {
        emit({
          type: 'done',
          checks: await runDoctor({ ...launch, ...input, self, signal, onProgress: emit }),
        });
      },
    },
    fixes: {
      async run({ input, signal }, emit) {
        const fix =
          'login' in input
            ? await offerLogin(await resolver(), input.login)
            : await findFix(input.check, input.description, signal);
        const [id, stdin, cancel] = [randomUUID(), new PassThrough(), new AbortController()];
        signal.throwIfAborted();
        signal.addEventListener('abort', () => cancel.abort());
        running.set(id, { stdin, cancel });
        emit({ type: 'started', id, description: fix.description, command: fix.command });
        const outcome = await fix
          .run({ stdin, signal: cancel.signal, onOutput: (text) => emit({ type: 'output', text }) })
          .catch(() => ({ ok: false, error: 'It was cancelled' }));
        running.delete(id);
        emit({ type: 'done', ...outcome });
      },
      write: async ({ params, input }) => {
        findRun(params.id).stdin.write(input.text);
        return {};
      },
      cancel: async ({ params }) => {
        findRun(params.id).cancel.abort();
        return {};
      },
    },
  };
}
