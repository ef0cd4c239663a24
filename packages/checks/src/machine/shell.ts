import { rivalsOf } from '@slipway/agents';
import type { Check } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { adviceOf, advise } from '@slipway/errors';
import { NETWORK_VARIABLES, type StartupTimes } from '@slipway/launch';
import { listsOf } from '@slipway/preferences/schema';
import { conclude, type Note, type Pass } from '../pass.js';

const SLOW_MS = 3000;
const WORTH_TIMING_MS = 1000;

export function shellCheck({ resolver }: Pass): Check {
  return {
    id: 'shell',
    title: 'Login shell',
    // The probe has a deadline of its own.
    timeoutMs: Infinity,
    async run() {
      const { shell, step, durationMs, failure, warnings } = await resolver.probe();
      const [here, service] = await Promise.all([
        resolver.resolve({ git: false }),
        resolver.resolve({ clean: true, git: false }),
      ]);
      const answered = `${shell} answered in ${durationMs} ms (${step})`;

      const notes: Note[] = warnings.map(({ message, ...hint }) => ({
        status: 'warn',
        text: message,
        advice: adviceOf(hint),
      }));
      if (failure)
        notes.unshift({
          status: step === 'fallback' ? 'fail' : 'warn',
          text: failure.message,
          advice: failure.hint,
        });
      else if (durationMs > SLOW_MS)
        notes.push({
          status: 'warn',
          text: `${shell} is slow to start, and every launch waits for it`,
          advice: 'Skip the slow parts when SLIPWAY_RESOLVING_ENVIRONMENT is set.',
        });

      const hasTimedOut = [failure, ...warnings].some(
        (problem) => problem?.code === 'SHELL_TIMEOUT' || problem?.code === 'HOOK_FAILED',
      );
      const times =
        hasTimedOut || durationMs > WORTH_TIMING_MS ? await (await resolver.inquire()).time() : undefined;
      notes.push(...describeTimes(times));

      const programs = new Set<string>();
      const credentials = new Set<string>();
      for (const agent of resolver.catalog.agents) {
        const found = (name: string, { env, cwd }: typeof here): boolean =>
          findExecutables(name, env, cwd).length > 0;
        for (const name of [agent.command?.[0], agent.acp?.[0]])
          if (name && found(name, here) && !found(name, service)) programs.add(name);
        // A row gives every launch its value.
        const ambient = agent.credentials.filter(
          (name) =>
            !resolver
              .rowsFor(agent.id)
              .some(({ row }) => row.name === name || rivalsOf(agent, row.name).includes(name)),
        );
        // Another agent may read the same name, so of those that are not installed only the first counts.
        const matters = (name: string): boolean =>
          found(agent.command?.[0] ?? '', here) ||
          resolver.catalog.agents.find((other) => other.credentials.includes(name)) === agent;
        for (const name of ambient)
          if (here.env[name] && !service.env[name] && matters(name)) credentials.add(name);
      }
      const rowNames = listsOf(resolver.preferences)
        .flatMap(({ rows }) => rows)
        .map(({ row }) => row?.name);
      for (const name of NETWORK_VARIABLES)
        if (here.env[name] && !service.env[name] && !rowNames.includes(name)) credentials.add(name);
      for (const names of [programs, credentials].filter(({ size }) => size > 0)) {
        const advice =
          names === programs
            ? "Add the folder to PATH in your shell's start-up files."
            : advise`Store it with ${{ action: 'set-variable' }}, or export it in a start-up file.`;
        notes.push({
          status: 'warn',
          text: `This terminal has ${[...names].join(', ')}, which a launch from a service or an editor lacks`,
          advice,
        });
      }

      if (notes.length > 0 && step !== 'fallback') notes.push({ text: answered });
      return {
        ...conclude(answered, notes),
        data: { shell, step, durationMs, onlyHere: [...programs, ...credentials], ...times },
      };
    },
  };
}

function describeTimes(times: StartupTimes | undefined): Note[] {
  const { stuck, slowest = [] } = times ?? {};
  const from = stuck?.via.map(({ file, line }) => `${file}:${line}`).join(', then ');
  return [
    ...(stuck
      ? [
          {
            text: `At the deadline it was running ${stuck.file}:${stuck.line}${from ? ` (from ${from})` : ''}`,
          },
        ]
      : []),
    ...slowest.map(({ file, line, ms }) => ({ text: `${file}:${line} takes ${ms} ms` })),
  ];
}
