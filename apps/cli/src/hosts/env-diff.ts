import { randomBytes } from 'node:crypto';
import { compareEnvironments, digestEnvironment, type EnvironmentDigest } from '@slipway/checks';
import { captureOnHost, readAnswer } from '@slipway/remote';
import * as z from 'zod/mini';
import type { EnvFlags } from '../commands/env.js';
import { openReportResolver, readOverrides } from '../context.js';
import { UsageError } from '../exit.js';
import { VERSION } from '../self.js';
import { printJson, printResult } from '../ui/output.js';
import { oneLine } from '../ui/style.js';
import { table } from '../ui/table.js';
import { findHost, remoteOptions } from './known.js';

const digestSchema = z.object({
  variables: z.array(z.object({ name: z.string(), layer: z.string(), digest: z.string() })),
  versions: z.record(z.string(), z.nullable(z.string())),
});

/** With `digestKey`, this is the other side of some machine's `--diff`. */
export async function compare(flags: EnvFlags & { diff?: string; digestKey?: string }): Promise<void> {
  if (flags.digestKey) printJson(await digestHere(flags, flags.digestKey));
  else await diffWith(flags.diff ?? '', flags);
}

async function digestHere(flags: EnvFlags, key: string): Promise<EnvironmentDigest> {
  const request = { agent: flags.agent, overrides: readOverrides(flags), unattended: flags.unattended };
  const digest = await digestEnvironment(await openReportResolver(flags), request, key);
  return { ...digest, versions: { ...digest.versions, slipway: VERSION } };
}

async function diffWith(name: string, flags: EnvFlags & { hostTimeout?: number }): Promise<void> {
  if (flags.reveal)
    throw new UsageError(
      '--diff shows no values, since none travel',
      `\`slipway env --reveal --host ${name}\` shows them.`,
    );
  const host = await findHost(name);
  const digestKey = randomBytes(32).toString('hex');
  const { agent, clean, unattended } = flags;
  const [here, answer] = await Promise.all([
    digestHere(flags, digestKey),
    captureOnHost(
      host,
      { args: ['env'], options: { agent, clean, unattended, digestKey } },
      {},
      remoteOptions(flags),
    ),
  ]);
  const { variables, versions } = compareEnvironments(
    here,
    readAnswer(host, answer, (json) => digestSchema.safeParse(json).data),
  );

  const WORDS = { 'only-here': 'only here', 'only-there': `only on ${name}`, differs: 'differs' };
  const variableRows = variables.map((item) =>
    [item.name, WORDS[item.difference], item.here ?? '', item.there ?? ''].map(oneLine),
  );
  const versionRows = versions.map((item) =>
    [
      item.name,
      item.here ?? 'missing',
      item.there ?? 'missing',
      item.here === item.there ? '' : 'differs',
    ].map(oneLine),
  );
  printResult(flags, { host: name, agent: agent ?? null, variables, versions }, [
    ...(variables.length > 0
      ? table(['VARIABLE', '', 'LAYER HERE', 'LAYER THERE'], variableRows)
      : ['No variable differs.']),
    '',
    ...table(['PROGRAM', 'HERE', 'THERE', ''], versionRows),
  ]);
}
