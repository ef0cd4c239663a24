import { resolve } from 'node:path';
import { findExecutables } from '@slipway/env-layers';
import { printResult } from '../ui/output.js';
import { oneLine, paint } from '../ui/style.js';
import { columns } from '../ui/table.js';
import { placeText } from '../ui/trace.js';
import { resolveForReport, type EnvFlags } from './env.js';

export async function which(name: string, flags: EnvFlags): Promise<void> {
  const { resolver, resolution } = await resolveForReport(flags);
  const { path, cwd, env } = resolution;
  const paths = findExecutables(name, env, cwd);
  const trace = paths.length > 0 ? await (await resolver.inquire()).trace('PATH') : undefined;
  const copies = paths.map((copy) => {
    const { folder, layer = null } = path.find((item) => resolve(cwd, item.folder, name) === copy) ?? {};
    return { path: copy, layer, origin: trace?.folders?.find((item) => item.folder === folder)?.origin };
  });
  const shell = await (await resolver.inquire()).findCommand(name);
  const why = paths.length === 0 ? await (await resolver.inquire()).explainMissing(name) : undefined;

  const rows = copies.map((copy, index) => [
    index === 0 ? paint('green', 'wins') : paint('dim', 'shadowed'),
    oneLine(copy.path),
    copy.layer ?? '',
    placeText(copy.origin),
  ]);
  const inShell =
    shell &&
    `In your shell it is ${shell.kind === 'alias' ? 'an alias' : 'a function'}${shell.file ? ` (${placeText(shell)})` : ''}, which a launch does not use.`;
  const missing = why ? `${why.message}. ${why.hint}` : `${name} is not on PATH.`;
  printResult(
    flags,
    { copies, shell, why },
    copies.length > 0 ? [...columns(rows), ...(inShell ? [inShell] : [])] : [oneLine(missing)],
  );
  if (copies.length === 0) process.exitCode = 1;
}
