import type { Provenance } from '@slipway/env-layers';
import { isRowLayer, type Displacement, type Resolution } from '@slipway/launch';

const MASK = '********';

const HARMLESS =
  /^(PATH|HOME|USER|LOGNAME|SHELL|PWD|TMPDIR|TERM|LANG|LC_[A-Z]+|GIT_(TERMINAL_PROMPT|EDITOR|SEQUENCE_EDITOR|PAGER|CONFIG_COUNT)|GCM_INTERACTIVE|SSH_ASKPASS(_REQUIRE)?|SLIPWAY_(HOME|SESSION|ROW_NAMES))$/;

/** Any value may be a secret, and any part of one is a clue. Only a few standard names are shown unasked, and never a row that is not plain. */
function maskValue(
  name: string,
  { layer, value }: { layer: string; value: string | null },
  reveal = false,
): { value: string | null; masked: boolean } {
  const masked = Boolean(value) && !reveal && (isRowLayer(layer) || !HARMLESS.test(name));
  return { value: masked ? MASK : value, masked };
}

export interface Shown {
  layer: string;
  value: string | null;
  masked: boolean;
}

/** The row that gives a variable its value, if one does. */
export function winningRow(
  { rows, explain, displaced }: Resolution,
  name: string,
): Resolution['rows'][number] | undefined {
  const row = rows.findLast((item) => item.name === name);
  const setting = explain(name);
  // A layer also removes the rivals of its rows, and those have no row there.
  const isRemoved = setting?.value === null && displaced?.some((item) => item.name === name);
  return row?.layer === setting?.layer && !isRemoved ? row : undefined;
}

export function describeDisplacement({ name, layer, by }: Displacement): string {
  return by
    ? `${by.name} (${by.layer} layer) displaces ${name} (${layer} layer)`
    : `A second account does not inherit ${name} (${layer} layer)`;
}

/** With its values masked, unless they are harmless or `reveal` is set. */
export function describeVariable(
  { name, layer, value, shadowed }: Provenance,
  resolution: Resolution,
  reveal?: boolean,
): Shown & { name: string; shadowed: (Shown & { same: boolean })[] } {
  return {
    name,
    layer,
    ...maskValue(name, { layer, value }, reveal || winningRow(resolution, name)?.plain),
    shadowed: shadowed.map((lost) => ({
      layer: lost.layer,
      ...maskValue(name, lost, reveal),
      same: lost.value === value,
    })),
  };
}
