import { join } from 'node:path';
import type { Agent } from '@slipway/agents';
import type { CheckContext } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { readRecord, setAsideDamaged, updateRecord } from '@slipway/store';
import * as z from 'zod/mini';
import type { Note, Pass } from '../pass.js';
import { isOlder } from '../machine/version.js';
import { installPackage, type ProgramFacts } from './programs.js';

const HOUR_MS = 3_600_000;
const FORMAT = {
  version: 1,
  schema: z.record(z.string(), z.object({ latest: z.string(), checkedAt: z.number() })),
};

export async function checkUpdate(
  agent: Agent,
  { role, name, version, source, package: id }: ProgramFacts,
  pass: Pass,
  context: CheckContext,
): Promise<Note> {
  const latest = id && version && (await findLatest(id, pass, context));
  if (!latest)
    return {
      text: `The latest version of ${name} is not known${id && version ? ': npm gave no answer' : ''}`,
    };
  if (!isOlder(version, latest)) return { text: `${name} is up to date` };
  const install = agent.install?.[role];
  const update =
    source === 'npm' && install
      ? { fix: { description: `Update ${name}`, command: installPackage(install, id, 'latest') } }
      : { advice: `Update ${name} the way you installed it (${source}).` };
  return { status: 'warn', text: `${name} ${latest} is out, and this is ${version}`, ...update };
}

// Through npm, which knows the user's registry, proxy and certificates.
async function findLatest(
  id: string,
  { resolver: { home } }: Pass,
  { env, cwd, exec }: CheckContext,
): Promise<string | undefined> {
  const file = join(home.state, 'updates.json');
  // It is only a cache: one that cannot be used costs a request.
  const known = (await readRecord(file, FORMAT).catch(() => undefined))?.[id];
  if (known && Math.abs(Date.now() - known.checkedAt) < HOUR_MS) return known.latest;

  const [npm] = findExecutables('npm', env, cwd);
  if (!npm) return undefined;
  const { stdout } = await exec([npm, 'view', id, 'version', '--fetch-retries=0', '--no-update-notifier'], {
    timeoutMs: 15_000,
  });
  const latest = /^\d+\.\d+\.\d+\S*$/m.exec(stdout)?.[0];
  if (latest)
    await setAsideDamaged(file, FORMAT)
      .then(() => updateRecord(file, FORMAT, (all) => ({ ...all, [id]: { latest, checkedAt: Date.now() } })))
      .catch(() => {});
  return latest;
}
