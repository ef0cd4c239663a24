// On macOS a tmux server keeps the permissions of whoever started it. The other checks run outside it, and cannot see that.
import { existsSync } from 'node:fs';
import type { Check } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { advise } from '@slipway/errors';
import { formatCommand } from '@slipway/exec-line';
import { openSessions } from '@slipway/sessions';
import { createTmux } from '@slipway/tmux';
import { conclude, PROBE_TIMEOUT_MS, type Note, type Pass } from '../pass.js';

export function tmuxAccessCheck({ resolver: { home, preferences }, env: callerEnv }: Pass): Check {
  return {
    id: 'tmux-access',
    title: 'Access from tmux',
    async run({ env, cwd, signal }) {
      const [binary] = findExecutables('tmux', env, cwd);
      const tmux =
        binary && existsSync(home.tmuxSocket)
          ? createTmux({ binary, socket: home.tmuxSocket, env, timeoutMs: PROBE_TIMEOUT_MS })
          : undefined;
      const probe = await tmux?.probe();
      if (!tmux || probe?.server !== 'running' || probe.panes.length === 0)
        return { status: 'skip', summary: 'no session is running' };

      const restart = advise`End the server with \`${formatCommand(['tmux', '-S', home.tmuxSocket, 'kill-server'])}\`, which cuts running turns. Then use ${{ action: 'restore-sessions' }} on the Mac's own desktop.`;
      const notes: Note[] = [];
      const [security] = findExecutables('security', env, cwd);
      if (security && !(await tmux.succeedsInServer([security, 'show-keychain-info'])))
        notes.push({
          status: 'warn',
          text: 'Sessions cannot open the keychain, so an agent that keeps its login there is logged out',
          advice: advise`That happens when tmux was started over ssh. ${restart} A key in a row needs no keychain.`,
        });

      const sessions = await openSessions({
        env: callerEnv,
        signal,
        preferences: async () => preferences,
      }).list({ quick: true });
      for (const folder of new Set(sessions.map((session) => session.cwd)))
        if (
          existsSync(folder) &&
          !(await tmux.succeedsInServer([...findExecutables('ls', env, cwd).slice(0, 1), folder]))
        )
          notes.push({
            status: 'fail',
            text: `Sessions may not read ${folder}`,
            advice: advise`macOS guards Documents, Desktop and Downloads. Give ${binary} Full Disk Access in System Settings, or move the folder. ${restart}`,
          });
      return conclude('sessions can open the keychain and their folders', notes);
    },
  };
}
