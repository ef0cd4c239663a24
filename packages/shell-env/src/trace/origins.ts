// Pure but for reading files: finds the steps that changed the watched variable.
import type { Env } from '@slipway/env-layers';
import { isSetByDirenv, readWatches } from '../probe/direnv.js';
import { assignmentOf } from './search.js';
import type { Sources } from './sources.js';
import { chainOf, type Step } from './step.js';
import type { Origin, Place } from './types.js';

export interface Change {
  /** Absent where the trace had a gap, or the change is the shell's own. */
  readonly origin?: Origin;
  readonly before?: string;
  readonly after?: string;
}

// A value or a list of arguments is seldom longer.
const MOST_COMMAND_LINES = 200;

/** A change between two steps is the work of the first, whatever its command was. */
export function findChanges(name: string, allSteps: readonly Step[], env: Env, sources: Sources): Change[] {
  const steps = withoutLocals(
    name,
    allSteps.filter(({ isInSubshell }) => !isInSubshell),
  );
  const assigns = new RegExp(
    String.raw`^((builtin )?(export|typeset|declare|readonly|set)\s(.*\s)?['"]?${name}[= ]|${name}=\S*\s*$)`,
  );
  const changes: Change[] = [];
  for (const [index, step] of steps.entries()) {
    const [before, after] = [step.value, steps[index + 1]?.value];
    if (index === steps.length - 1) break;
    // The same value again. bash also shows an assignment that is for one command only, which has another.
    const isRepeat =
      after !== undefined &&
      step.command.includes(name) &&
      assigns.test(step.command) &&
      (!step.command.startsWith(name) || step.command.includes(after));
    if (before === after && !(isRepeat && /=|^set /.test(step.command))) continue;

    const action =
      after === undefined ? 'unset' : before === undefined || before === after ? 'set' : 'changed';
    const origin = /^set \+\w*x/.test(step.command)
      ? undefined
      : (findQueuing(name, step, steps, action, sources) ?? locate(name, step, action, env, sources));
    // bash shows `export A=b` as two steps.
    const last = changes.at(-1);
    if (last && last.before === last.after && origin && isSamePlace(last.origin, origin)) changes.pop();
    if (before !== after || !isSamePlace(changes.at(-1)?.origin, origin))
      changes.push({ origin, before, after });
  }
  return changes;
}

const isSamePlace = (a?: Place, b?: Place): boolean => a?.file === b?.file && a?.line === b?.line;

/** Each step with the value that the shell as a whole has, and not one that lasts only for a function or a command. */
function withoutLocals(name: string, steps: readonly Step[]): Step[] {
  const declaresLocal = new RegExp(
    String.raw`^(local|(declare|typeset)(?! -\w*g))\s(.*\s)?['"]?${name}(=|\s|$)`,
  );
  const result: Step[] = [];
  let [global, hiddenFrom, prefixed]: [string | undefined, number, Step?] = [steps[0]?.value, Infinity];
  for (const [index, step] of steps.entries()) {
    const last = steps[index - 1];
    // In `A=b command`, zsh has the value within the command. bash shows the assignment as a step that has it already.
    if (last?.command.startsWith(`${name}=`) && step.depth > last.depth && step.value !== last.value)
      hiddenFrom = Math.min(hiddenFrom, step.depth);
    const hasItsValue = step.value !== global && step.command.replaceAll("'", '') === `${name}=${step.value}`;
    if (
      prefixed &&
      step.depth <= prefixed.depth &&
      !(last?.depth === prefixed.depth && /^\w+=/.test(last.command))
    )
      prefixed = undefined;
    if (
      hasItsValue &&
      isSamePlace(step.place, steps[index + 1]?.place) &&
      !result.at(-1)?.command.includes(name)
    )
      prefixed = step;
    if (step.depth < hiddenFrom) hiddenFrom = Infinity;

    const isHidden = step.depth >= hiddenFrom || step.isLocal || prefixed !== undefined;
    if (!isHidden) global = step.value;
    if (step.isInFunction && step.command.includes(name) && declaresLocal.test(step.command))
      hiddenFrom = Math.min(hiddenFrom, step.depth);
    result.push(isHidden || hiddenFrom === step.depth ? { ...step, value: global, command: '' } : step);
  }
  return result;
}

/** A command that was given to `zsh-defer` or `sched` runs from a text, and so belongs to the line that gave it. */
function findQueuing(
  name: string,
  step: Step,
  steps: readonly Step[],
  action: Origin['action'],
  sources: Sources,
): Origin | undefined {
  const isDeferred = (at?: Step): boolean =>
    at !== undefined && (at.command === '_slipway_run' || isDeferred(at.parent));
  const assignment = assignmentOf(name);
  if (!isDeferred(step) || (step.place && assignment.test(sources.textAt(step.place)))) return undefined;
  const via = chainOf(
    steps.findLast(({ command }) => /^(zsh-defer|sched|zinit|zi) /.test(command) && assignment.test(command)),
  );
  const own = via.pop();
  return own && { ...own, action, via };
}

function locate(
  name: string,
  step: Step,
  action: Origin['action'],
  env: Env,
  sources: Sources,
): Origin | undefined {
  const chain = chainOf(step);
  // fish does not trace its hooks.
  const envrc =
    isDirenvs(step) || (chain.length === 0 && isSetByDirenv(name, env))
      ? findInEnvrc(name, env, sources)
      : undefined;
  if (envrc) return { ...envrc, action, via: chain };
  const own = chain.pop();
  if (!own) return undefined;
  const isOwnText = step.command.includes(`${name}=`) && !step.parent?.command.startsWith('eval');
  const place =
    isOwnText &&
    sources.textAt(own).includes(name) === false &&
    !/\$|\b(eval|source|xargs)\b/.test(sources.textAt(own).replace(/["'].*/, ''))
      ? sources.findStart(own, assignmentOf(name), countLinesAbove(own, step, sources))
      : own;
  return { ...place, action, via: chain };
}

/** How far above its last line a command can begin: by the line ends in its words, and those that are escaped. */
function countLinesAbove({ file, line }: Place, { command }: Step, sources: Sources): number {
  let count = command.match(/\n|\\n/g)?.length ?? 0;
  while (count < MOST_COMMAND_LINES && sources.textAt({ file, line: line - count - 1 }).endsWith('\\'))
    count++;
  return count;
}

function isDirenvs(step: Step | undefined): boolean {
  return (
    step !== undefined &&
    (/^_+direnv_\w+|\bdirenv['"]? export\b/.test(step.command) || isDirenvs(step.parent))
  );
}

/** direnv runs the file in a bash of its own, so the line is found by its text. */
function findInEnvrc(name: string, env: Env, sources: Sources): Place | undefined {
  const envrc = env.DIRENV_FILE;
  if (!envrc || name.startsWith('DIRENV_')) return undefined;
  const files = [envrc, ...readWatches(env).flatMap(({ path }) => (path.includes('/direnv/') ? [] : [path]))];
  const [helper] = sources.find(
    envrc,
    name === 'PATH' ? /\b(PATH_add|path_add|layout|use)\b/ : /\b(dotenv|source_|layout|use|eval)/,
  );
  return (
    files.map((file) => sources.find(file, assignmentOf(name)).at(-1)).find(Boolean) ??
    helper ?? { file: envrc, line: 1 }
  );
}

/** The last change that added the folder, or moved it to the front. */
export function findFolderOrigin(
  folder: string,
  changes: readonly Change[],
  sources: Sources,
): Origin | undefined {
  const places = (path = ''): number[] =>
    path.split(':').flatMap((item, index) => (item === folder ? [index] : []));
  const added = changes.findLast(({ before, after }) => {
    const [then, now] = [places(before), places(after)];
    return now.length > then.length || (now[0] === 0 && then[0] !== 0);
  });
  // One that the shell began with, and that a line has written out again.
  return (
    added ??
    changes.findLast(
      ({ origin }) =>
        origin &&
        sources
          .textAt(origin)
          .split(/[\s:="']/)
          .includes(folder),
    )
  )?.origin;
}
