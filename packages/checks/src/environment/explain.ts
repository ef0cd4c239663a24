import type { Displacement, Origin, Resolution, Resolver, VariableTrace } from '@slipway/launch';
import { listsOf, type CheckedRow } from '@slipway/preferences/schema';
import { describeDisplacement, describeVariable, winningRow, type Shown } from './describe-variable.js';

interface RowPlace {
  /** `*` for every agent. */
  readonly agent: string;
  readonly folder?: string;
  readonly index: number;
}

export interface Explanation extends Omit<Shown, 'layer'> {
  readonly name: string;
  /** `null` if no layer sets it. */
  readonly layer: string | null;
  readonly shadowed: readonly (Shown & { readonly same: boolean })[];
  /** The row that won. */
  readonly row?: RowPlace;
  /** Every row of that name that could concern the launch. */
  readonly rows: readonly (RowPlace & Pick<CheckedRow, 'status'>)[];
  /** What it has displaced as a credential, or what has displaced it. */
  readonly displaced?: readonly (Displacement & { readonly text: string })[];
  /** For PATH. */
  readonly folders?: readonly { readonly folder: string; readonly layer: string; readonly origin?: Origin }[];
  readonly trace?: VariableTrace;
}

/** Which layer set a variable and what it shadowed. With `trace`, also the lines of the start-up files, which starts the shell once more. */
export async function explainVariable(
  resolver: Resolver,
  resolution: Resolution,
  name: string,
  options: { readonly trace?: boolean; readonly reveal?: boolean } = {},
): Promise<Explanation> {
  const provenance = resolution.explain(name);
  const variable = provenance
    ? describeVariable(provenance, resolution, options.reveal)
    : { name, layer: null, value: null, masked: false, shadowed: [] };
  const row = winningRow(resolution, name);
  const id = resolution.agent?.id;
  const rows = listsOf(resolver.preferences)
    .filter(({ agent }) => id === undefined || (agent ?? id) === id)
    .flatMap(({ agent = '*', folder, rows: all }) =>
      all
        .filter((item) => item.row?.name === name)
        .map(({ index, status }) => ({ agent, folder, index, status })),
    );
  const trace = options.trace ? await (await resolver.inquire()).trace(name) : undefined;
  const originOf = (folder: string): Origin | undefined =>
    trace?.folders?.find((item) => item.folder === folder)?.origin;
  const folders =
    name === 'PATH' && !variable.masked
      ? resolution.path.map((item) => ({ ...item, origin: originOf(item.folder) }))
      : undefined;
  const displaced = (resolution.displaced ?? [])
    .filter((item) => item.name === name || item.by?.name === name)
    .map((item) => ({ ...item, text: describeDisplacement(item) }));
  return {
    ...variable,
    row: row && { ...row, agent: row.agent ?? '*' },
    rows,
    folders,
    trace,
    ...(displaced.length > 0 && { displaced }),
  };
}
