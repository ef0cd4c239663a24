import { sessions } from '../sessions.js';
import { renderHistory, renderWholeTurn } from '../ui/history.js';
import { printResult } from '../ui/output.js';

interface Flags {
  readonly json?: boolean;
  readonly failed?: boolean;
  readonly since?: string;
  readonly id?: string;
  readonly limit?: number;
}

export async function history(session: string | undefined, flags: Flags): Promise<void> {
  const found = await sessions().history({ ...flags, session });
  const { turns, events, more } = found;
  printResult(
    flags,
    found,
    flags.id === undefined ? renderHistory(turns, events) : turns.flatMap(renderWholeTurn),
  );
  if (flags.json) return;
  if (more) process.stderr.write(`These are the last ${turns.length} turns. --limit shows more.\n`);
  if (turns.length + events.length === 0)
    process.stderr.write(flags.failed ? 'Nothing has failed.\n' : 'Nothing has happened.\n');
}
