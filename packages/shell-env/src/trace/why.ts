import { basename } from 'node:path';
import { describeShell } from '@slipway/exec-line';
import { runProcess } from '@slipway/subprocess';
import type { Start } from '../probe/start.js';
import { filesRead } from './run.js';
import { assignmentOf, candidateFiles, findInMiseConfigs, ownFiles } from './search.js';
import { escapeRegExp, type Sources } from './sources.js';
import type { Step } from './step.js';
import type { Origin, Place, WhyMissing } from './types.js';

export interface Missing {
  readonly name: string;
  readonly start: Start;
  readonly sources: Sources;
  readonly origins: readonly Origin[];
  /** Absent if the origins are from a search. */
  readonly steps?: readonly Step[];
}

const at = ({ file, line }: Place): string => `${file}:${line}`;
const placeOf = ({ file, line }: Place): Place => ({ file, line });
const USUAL_FILES: Record<string, string> = {
  zsh: '~/.zshrc',
  bash: '~/.bashrc',
  fish: '~/.config/fish/config.fish',
};

/** For a variable that the shell does not export. Nothing, if no file mentions it. */
export async function explainMissing(missing: Missing): Promise<WhyMissing | undefined> {
  const { name, start, sources, origins, steps } = missing;
  const shell = describeShell(start.shell).name;
  const last = origins.at(-1);
  if (last?.action === 'unset')
    return {
      reason: 'unset',
      ...placeOf(last),
      message: `${at(last)} unsets ${name}`,
      hint: 'Remove that line, or set it again after it.',
    };
  const isExported = ({ file }: Place): boolean =>
    sources.find(file, new RegExp(String.raw`(\b(export|setenv)\b.*|\$(env.)?|E:)\b${escapeRegExp(name)}\b`))
      .length > 0;
  if (last && (steps || !origins.some(isExported))) {
    const hint =
      shell === 'fish' ? `Write \`set -gx ${name} …\` there.` : `Write \`export ${name}=…\` there.`;
    return {
      reason: 'not-exported',
      ...placeOf(last),
      message: `${at(last)} sets ${name} but does not export it, so only the shell itself has it`,
      hint,
    };
  }

  const read = [
    ...new Set([...filesRead(steps ?? []), ...ownFiles(start), ...origins.map(({ file }) => file)]),
  ];
  const found = candidateFiles(start, read).flatMap((file) => sources.find(file, assignmentOf(name)));
  const wanted = found.find(({ file }) => read.includes(file)) ?? found[0];
  const [inMise] = findInMiseConfigs(name, start.cwd, sources);
  if (inMise && !(wanted && read.includes(wanted.file)))
    return {
      reason: 'file-not-read',
      ...inMise,
      message: `${at(inMise)} sets ${name}, but mise has not loaded that file`,
      hint: "Put `mise activate` into your shell's start-up file, and run `mise trust` in that folder.",
    };
  if (!wanted) return undefined;

  const sourcing = new RegExp(String.raw`(^|[\s;&|])(source|\.)\s.*${escapeRegExp(basename(wanted.file))}\b`);
  // The line that did not run: the assignment, or the one that would have read its file.
  const skipped = read.includes(wanted.file)
    ? wanted
    : read.flatMap((file) => sources.find(file, sourcing))[0];
  if (!skipped) return notRead(missing, wanted, shell);
  for (const place of new Set([skipped, wanted])) {
    const broken = await findSyntaxError(missing, place);
    if (broken)
      return {
        reason: 'syntax-error',
        ...broken,
        message: `${at(wanted)} sets ${name}, but ${shell} gave up at a syntax error in ${at(broken)}`,
        hint: `Correct it. \`${shell} -n ${broken.file}\` shows the error.`,
      };
  }
  return notReached(missing, wanted, skipped);
}

function notRead({ name }: Missing, wanted: Place, shell: string): WhyMissing {
  const hint = wanted.file.endsWith('/.envrc')
    ? "Put direnv's hook into your shell's start-up file, and run `direnv allow` in that folder."
    : `Export it in ${USUAL_FILES[shell] ?? `a start-up file of ${shell}`} instead.`;
  return {
    reason: 'file-not-read',
    ...wanted,
    message: `${at(wanted)} sets ${name}, but ${shell} does not read that file`,
    hint,
  };
}

function notReached({ name, steps = [] }: Missing, wanted: Place, skipped: Place): WhyMissing {
  const lastRun = steps.findLast(({ place }) => place?.file === skipped.file);
  const stop =
    lastRun?.place && lastRun.place.line < skipped.line && /\b(return|exit)\b/.test(lastRun.command)
      ? lastRun.place
      : undefined;
  const cause = stop
    ? `${at(stop)} returns before that`
    : `${skipped === wanted ? 'that line' : at(skipped)} did not run, or ran only in a subshell or for one command`;
  const hint = stop
    ? 'Move it above that line.'
    : 'Check the condition or function round it. Here the shell has no terminal, and no variable of an earlier one.';
  return { reason: 'not-reached', ...wanted, message: `${at(wanted)} sets ${name}, but ${cause}`, hint };
}

/** An error that kept the shell from coming as far as `place`. */
async function findSyntaxError(
  { start, steps = [], sources }: Missing,
  { file, line }: Place,
): Promise<Place | undefined> {
  const { name, dialect } = describeShell(start.shell);
  if (dialect !== 'posix' && dialect !== 'fish') return undefined;
  const ran = steps.filter(({ place }) => place?.file === file);
  if (ran.some(({ place }) => (place?.line ?? 0) > line) || /^return\b/.test(ran.at(-1)?.command ?? ''))
    return undefined;

  const flags = { bash: ['-O', 'extglob'], zsh: ['-f'], fish: ['--no-config'] }[name] ?? [];
  const options = { env: { ...start.env, LC_ALL: 'C' }, cwd: '/', timeoutMs: 5000 };
  const { exitCode, stderr } = await runProcess([start.shell, ...flags, '-n', file], options).catch(() => ({
    exitCode: 0,
    stderr: '',
  }));
  const said = Number(/(?:line |: ?)(\d+)[:)]/.exec(stderr.replaceAll(file, ''))?.[1]);
  return exitCode !== 0 && said
    ? { file, line: Math.min(said, Math.max(1, sources.linesOf(file).findLastIndex(Boolean) + 1)) }
    : undefined;
}
