import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '@slipway/doctor';
import { conclude, type Note, type Pass } from './pass.js';

export function filesCheck({ resolver: { home } }: Pass): Check {
  return {
    id: 'files',
    title: 'File modes',
    run() {
      const found = [
        home.root,
        home.preferences,
        home.state,
        home.gitScripts,
        ...['bin', 'run', 'agents'].map((name) => join(home.root, name)),
      ].flatMap((path) => {
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats ? [{ path, mode: stats.mode & 0o777, uid: stats.uid }] : [];
      });
      const open = found.filter(({ mode }) => mode & 0o077);
      const fix = {
        description: 'Make them private',
        command: ['chmod', 'go-rwx', ...open.map(({ path }) => path)],
        apply: () => open.forEach(({ path, mode }) => chmodSync(path, mode & 0o700)),
      };

      const foreign = found.filter(({ uid }) => uid !== (process.getuid?.() ?? uid));
      return conclude(found.length > 0 ? `${home.root} is private` : `${home.root} does not exist yet`, [
        ...open.map(({ path, mode }): Note => ({
          status: 'warn',
          text: `${path} is open to other users (mode ${mode.toString(8)})`,
          fix,
        })),
        ...foreign.map(({ path }): Note => ({
          status: 'warn',
          text: `${path} belongs to another user`,
          advice: 'If that came from sudo, take it back with chown.',
        })),
      ]);
    },
  };
}
