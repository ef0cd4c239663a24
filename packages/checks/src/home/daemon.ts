import { existsSync } from 'node:fs';
import type { Check, CheckContext } from '@slipway/doctor';
import { advise } from '@slipway/errors';
import { findDaemon } from '@slipway/home';
import { inspectService } from '@slipway/service';
import { conclude, PROBE_TIMEOUT_MS, type Note, type Pass } from '../pass.js';

export function daemonCheck({ resolver: { home }, env, version }: Pass): Check {
  return {
    id: 'daemon',
    title: 'Daemon',
    async run(context) {
      const daemon = await findDaemon(home);
      const service = inspectService(env);
      if (!daemon && !service)
        return {
          status: 'skip',
          summary: 'not running',
          advice: [
            advise`For restarts, schedules and the page, use ${{ action: 'start-daemon' }} or ${{ action: 'install-daemon' }}.`,
          ],
        };

      const notes = service?.manager === 'systemd' ? await checkLingering(context) : [];
      if (!daemon)
        notes.unshift({
          status: 'warn',
          text: `It is installed, but not running${service?.startError ? `: ${service.startError}` : ''}`,
          advice: advise`Use ${{ action: 'start-daemon' }}. Its log is ${home.log}.`,
        });
      else if (version && daemon.version !== version)
        notes.unshift({
          status: 'warn',
          text: `The daemon is version ${daemon.version}, and this is ${version}`,
          advice: advise`Use ${{ action: 'restart-daemon' }}. Agents keep running.`,
        });
      return { ...conclude(`process ${daemon?.pid} at ${daemon?.url}`, notes), data: { ...daemon } };
    },
  };
}

async function checkLingering({ env: { USER = '' }, exec }: CheckContext): Promise<Note[]> {
  const answer = await exec(['loginctl', 'show-user', USER, '--property=Linger'], {
    timeoutMs: PROBE_TIMEOUT_MS,
  });
  // loginctl knows only the users who are logged in or linger, and needs the system's bus.
  const lingers =
    answer.exitCode === 0 ? answer.stdout.includes('yes') : existsSync(`/var/lib/systemd/linger/${USER}`);
  if (lingers) return [{ text: 'Lingering is on' }];
  return [
    {
      status: 'warn',
      text: 'Lingering is off, so systemd ends the daemon and its agents when you log out',
      fix: {
        description: 'Keep your services running without a login',
        command: ['loginctl', 'enable-linger', USER],
      },
    },
  ];
}
