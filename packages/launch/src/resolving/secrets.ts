import { isSecret, type Layer } from '@slipway/env-layers';
import { listsOf, type Preferences } from '@slipway/preferences/schema';
import { isRowLayer, type AppliedRow } from '../layers/rows.js';

/** The secrets in preferences, of any agent, and those that a layer holds, even if a later layer replaces them. */
export function collectSecrets(
  preferences: Preferences,
  layers: readonly Layer[],
  applied: readonly AppliedRow[] = [],
): string[] {
  const rows = listsOf(preferences)
    .flatMap((list) => list.rows)
    .flatMap(({ row }) => (row?.kind === 'value' ? [row] : []));
  const storedValues = new Set(rows.map(({ value }) => value));
  const fromLayers = layers.flatMap((layer) =>
    Object.entries(layer.vars).flatMap(([name, value]) => {
      if (!value) return [];
      if (!isRowLayer(layer.name)) return isSecret(name, value) ? [value] : passwordIn(value);
      const isPlain = applied.findLast(({ row }) => row.name === name)?.row.plain;
      return !storedValues.has(value) && !isPlain && isSecret(name, value, 'command') ? [value] : [];
    }),
  );
  const { git, slack } = preferences;
  return [
    ...rows.flatMap(({ name, value, plain }) => (!plain && isSecret(name, value, 'row') ? [value] : [])),
    ...fromLayers,
    ...[
      ...git.credentials.map((entry) => entry.githubApp?.privateKey ?? entry),
      slack.botToken,
      slack.appToken,
    ].flatMap((secret) => secret?.value ?? []),
  ];
}

/** Of an address such as `DATABASE_URL`, whose other parts stay readable. */
function passwordIn(value: string): string[] {
  return /^[\w+:-]+:\/\/[^\s/:@]*:([^\s/?#]+)@/.exec(value)?.slice(1) ?? [];
}
