import { sessions } from '../sessions.js';
import { printResult, printWarnings } from '../ui/output.js';
import { oneLine } from '../ui/style.js';
import { columns } from '../ui/table.js';

type Json = { json?: boolean };

export async function ls(flags: Json): Promise<void> {
  const trash = await sessions().trash.list();
  const lines = columns(
    trash.map(({ id, removedAt, expiresAt, worktree }) => {
      const what = worktree ? `, with ${worktree.branch} of ${worktree.repository}` : '';
      return [id, `removed ${removedAt.slice(0, 10)}, kept until ${expiresAt.slice(0, 10)}${what}`].map(
        oneLine,
      );
    }),
  );
  printResult(flags, { trash }, lines.length > 0 ? lines : ['The trash is empty.']);
}

export async function restore(nameOrId: string, flags: Json): Promise<void> {
  const recovered = await sessions().trash.restore(nameOrId);
  const { name, hasSession, worktree, queued } = recovered;
  printResult(flags, recovered, [
    ...(worktree ? [`Put back ${oneLine(worktree)}.`] : []),
    ...recovered.resumedSchedules.map((schedule) => `Resumed the schedule ${schedule}.`),
    ...recovered.linkedChannels.map((channel) => `Linked the Slack channel ${channel}.`),
    ...(hasSession
      ? [
          `${name} is back, stopped${queued > 0 ? `, with ${queued} queued` : ''}. \`slipway restart ${name}\` starts it.`,
        ]
      : []),
  ]);
  printWarnings(recovered.warnings);
}
