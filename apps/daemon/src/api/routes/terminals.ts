import { randomUUID } from 'node:crypto';
import { jobNameOf } from '@slipway/client';
import type { Pty } from '@slipway/sessions';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';

export function terminalHandlers({
  sessions: { terminals },
  self,
  launch,
}: Services): Pick<Handlers, 'jobs' | 'terminals'> {
  const open = new Map<string, Pty>();
  return {
    jobs: {
      async start({ input }) {
        const name = jobNameOf('login' in input ? `agent:${input.login}` : input.check);
        const args =
          'login' in input
            ? ['login', input.login]
            : ['doctor', input.check, `--only-fix=${input.description}`];
        await terminals.start({
          name,
          argv: [...self, ...args, '--clean'],
          cwd: launch.cwd,
          env: launch.env,
        });
        return { name };
      },
      list: async () => ({ jobs: await terminals.list() }),
      remove: ({ params }) => terminals.remove(params.name).then(() => ({})),
    },
    terminals: {
      async attach({ input, signal }, emit) {
        const onOutput = (bytes: Buffer): void => emit({ type: 'output', data: bytes.toString('base64') });
        const pty = await terminals.attach(input, { size: input.size, onOutput });
        const key = randomUUID();
        for (const ending of [signal, launch.signal]) ending.addEventListener('abort', pty.close);
        if (signal.aborted) pty.close();
        open.set(key, pty);
        emit({ type: 'opened', id: key });
        await pty.ended;
        open.delete(key);
        launch.signal.removeEventListener('abort', pty.close);
      },
      async write({ params, input }) {
        const pty = open.get(params.id);
        if (!pty) throw new DaemonError('NO_SUCH_TERMINAL', 'That terminal has been closed', 'Attach again.');
        if (input.size) pty.resize(input.size);
        if (input.text) pty.write(Buffer.from(input.text));
        return {};
      },
    },
  };
}
