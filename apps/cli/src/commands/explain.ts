import { credentialVariablesOf } from '@slipway/agents';
import { explainVariable } from '@slipway/checks';
import type { Resolution } from '@slipway/launch';
import { describeScope } from '@slipway/preferences/schema';
import { print, printJson } from '../ui/output.js';
import { oneLine, paint } from '../ui/style.js';
import { columns } from '../ui/table.js';
import { placeText, renderTrace } from '../ui/trace.js';
import { resolveForReport, type EnvFlags } from './env.js';

export async function explain(name: string, flags: EnvFlags & { trace?: boolean }): Promise<void> {
  const { resolver, resolution } = await resolveForReport(flags);
  const { trace, ...variable } = await explainVariable(resolver, resolution, name, flags);
  const { row, rows, folders, displaced = [] } = variable;
  if (flags.json) return printJson({ ...trace, ...variable });

  const provenance = resolution.explain(name);
  const isCredential = resolution.agent && credentialVariablesOf(resolution.agent).includes(name);
  const show = (value: string | null): string => (value === null ? '(removed)' : oneLine(value) || '(empty)');
  const settings = folders
    ? folders.map(({ folder, layer, origin }) => [layer, oneLine(folder), placeText(origin)])
    : [
        ...(variable.layer
          ? [
              [
                paint('green', 'wins'),
                variable.layer,
                show(variable.value),
                row
                  ? oneLine(
                      `row ${row.index} of ${describeScope({ ...row, agent: row.agent === '*' ? undefined : row.agent })} in preferences`,
                    )
                  : variable.value === null && isCredential
                    ? 'only the chosen credential is sent'
                    : describeLayer(variable.layer, resolution),
              ],
            ]
          : []),
        ...variable.shadowed.map(({ layer, value, same }) => [
          paint('dim', 'shadowed'),
          layer,
          show(value),
          describeLayer(layer, resolution) + (same ? ' (the same value)' : ''),
        ]),
      ];

  const notes = rows.flatMap(({ agent: id, folder, index, status }) => {
    const agent = id === '*' ? undefined : id;
    if (
      resolution.rows.some((item) => item.agent === agent && item.folder === folder && item.index === index)
    )
      return [];
    const flagsToSee = [agent && !flags.agent && `--agent ${agent}`, folder && `--cwd ${folder}`]
      .filter(Boolean)
      .join(' ');
    return [
      oneLine(
        `Row ${index} of ${describeScope({ agent, folder })} is ${status}${flagsToSee && `: see ${flagsToSee}`}.`,
      ),
    ];
  });
  const similar = provenance
    ? undefined
    : resolution.variables.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (!provenance && !trace) notes.push('--trace looks for the cause in your start-up files.');
  if (similar) notes.push(`Did you mean ${similar.name}?`);

  const verdict = folders
    ? 'has these folders, in order'
    : !provenance
      ? 'is not set by any layer'
      : `is ${provenance.value === null ? 'removed' : 'set'} by the ${provenance.layer} layer`;
  print([
    `${paint('bold', oneLine(name))} ${verdict}`,
    ...columns(settings).map((line) => `  ${line}`),
    ...displaced.map(({ text }) => `${oneLine(text)}.`),
    ...notes,
    ...(trace ? renderTrace(name, trace, flags.reveal) : []),
  ]);
}

function describeLayer(layer: string, { agent, shell }: Resolution): string {
  const sources: Record<string, string> = {
    floor: 'a default, since the login shell gave no answer',
    'login-shell': `a new ${shell?.shell} terminal`,
    inherited: shell ? "the caller's own environment" : 'this terminal',
    shared: 'a row for every agent',
    folder: 'a row for a folder',
    agent: `${agent?.id} in preferences`,
    session: '--env at start',
    slipway: 'Slipway itself',
    git: 'managed credentials, and the controls of an unattended launch',
    call: '--env',
  };
  return sources[layer] ?? '';
}
