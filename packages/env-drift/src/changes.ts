import type { LaunchPlan, Resolver, ResolverOptions } from '@slipway/launch';
import { formatLocalIso } from '@slipway/time';
import { digestEnvironment, digestOf, type LaunchDigest } from './digest.js';

export interface VariableChange {
  readonly name: string;
  readonly change: 'added' | 'changed' | 'removed';
  /** The layer that gives it now, or that gave a removed one. */
  readonly layer: string;
}

/** `again` opens another resolver, whose probe shows what is new in every shell. */
export async function findChanges(
  callerEnv: ResolverOptions['env'],
  launched: LaunchDigest,
  plan: LaunchPlan,
  again: () => Promise<Resolver>,
): Promise<VariableChange[]> {
  const { shell, path } = plan.resolution;
  const fault = shell?.failure ?? shell?.warnings.find(({ code }) => code === 'HOOK_FAILED');
  if (fault) throw Object.assign(new Error(fault.message), fault);

  const now = digestEnvironment(callerEnv, launched.key, plan);
  const changes = Object.entries({ ...launched.variables, ...now.variables }).flatMap(
    ([name, { layer }]): VariableChange[] => {
      const [before, after] = [launched.variables[name]?.digest, now.variables[name]?.digest];
      const isSame = name === 'PATH' ? launched.folders.join() === now.folders.join() : before === after;
      return isSame ? [] : [{ name, change: !before ? 'added' : after ? 'changed' : 'removed', layer }];
    },
  );
  const isFromShell = ({ name, change, layer }: VariableChange): boolean =>
    name === 'PATH' ||
    (change === 'changed' && layer === 'login-shell' && launched.variables[name]?.layer === layer);
  if (!changes.some(isFromShell)) return changes.sort(byName);

  const other = (await (await again()).probe()).env;
  const unsteady = path.filter(
    ({ folder, layer }) => layer === 'login-shell' && !other.PATH?.split(':').includes(folder),
  );
  const unsteadyDigests = unsteady.map(({ folder }) => digestOf(launched.key, folder));
  const hasSamePath =
    now.folders.length === launched.folders.length &&
    now.folders.every(
      (digest, index) => digest === launched.folders[index] || unsteadyDigests.includes(digest),
    );
  const isNoise = ({ name }: VariableChange): boolean =>
    name === 'PATH' ? hasSamePath : other[name] !== shell?.env[name] || tellsTheTime(other[name] ?? '');
  return changes.filter((change) => !isFromShell(change) || !isNoise(change)).sort(byName);
}

const byName = (a: VariableChange, b: VariableChange): number => (a.name < b.name ? -1 : 1);

/** Such as `$(date +%F)`, which two probes in a row would not show to be unsteady. */
function tellsTheTime(value: string): boolean {
  const [date = '', time = ''] = formatLocalIso(Date.now()).split(' ');
  const signs = [date, date.replaceAll('-', ''), time.slice(0, 5), String(Date.now()).slice(0, 7)];
  return signs.some((sign) => value.includes(sign));
}
