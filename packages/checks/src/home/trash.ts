import { join } from 'node:path';
import type { Check } from '@slipway/doctor';
import { openSessions } from '@slipway/sessions';
import type { Pass } from '../pass.js';
import { formatBytes, measureFolder } from './sizes.js';

const MEASURING_MS = 5000;
const MOST_LISTED = 10;

/** It never warns: a full trash is no fault, and the fix of a check that passes is run only when asked for by name. */
export function trashCheck({ resolver: { home, preferences }, env }: Pass): Check {
  return {
    id: 'trash',
    title: 'Trash',
    async run({ signal }) {
      const { trash } = openSessions({ env, preferences: async () => preferences });
      const deadline = AbortSignal.any([signal, AbortSignal.timeout(MEASURING_MS)]);
      const entries = [];
      for (const { id, folder, expiresAt, worktree } of await trash.list()) {
        let bytes = 0;
        for (const path of [folder, worktree?.gitFolder, worktree?.files])
          if (path && !path.startsWith(`${folder}/`)) bytes += await measureFolder(path, deadline);
        entries.push({ id, bytes, expiresAt });
      }
      const kept = join(home.root, 'kept');
      const keptBytes = await measureFolder(kept, deadline);
      const aboutKept =
        keptBytes > 0
          ? [`${kept} has ${formatBytes(keptBytes)} of hand-written files, which stay until you delete them`]
          : [];
      if (entries.length === 0)
        return { status: keptBytes > 0 ? 'pass' : 'skip', summary: 'empty', details: aboutKept };

      const ids = entries.map(({ id }) => id);
      const total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
      const count = `${ids.length} ${ids.length === 1 ? 'removal' : 'removals'}`;
      return {
        status: 'pass',
        summary: `${deadline.aborted ? 'Over ' : ''}${formatBytes(total)} from ${count}`,
        details: [
          ...entries
            .toSorted((a, b) => b.bytes - a.bytes)
            .slice(0, MOST_LISTED)
            .map(
              ({ id, bytes, expiresAt }) => `${id}: ${formatBytes(bytes)}, until ${expiresAt.slice(0, 10)}`,
            ),
          ...aboutKept,
        ],
        data: { bytes: total, entries },
        // Only those that were shown.
        fix: { description: `Delete the ${count} in the trash for good`, apply: () => trash.empty(ids) },
      };
    },
  };
}
