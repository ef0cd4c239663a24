import { observeSession, type Context } from '@slipway/session-core';
import { openTerminalJobs, type TerminalJobs } from '@slipway/terminal-jobs';
import type { Pty, PtyOptions } from '@slipway/tmux';

/** For a caller that has no terminal, such as a web page. */
export interface Terminals extends Omit<TerminalJobs, 'attach'> {
  /** Shows a job or a session, beginning with its whole screen. */
  attach(
    target: { readonly job: string } | { readonly session: string },
    options: Omit<PtyOptions, 'argv'>,
  ): Promise<Pty>;
}

export function openTerminals(context: Context): Terminals {
  const jobs = openTerminalJobs({
    folder: context.home.run,
    env: context.env,
    preferredEnv: async () => (await (await context.resolver()).resolve({ git: false })).env,
  });
  return {
    ...jobs,
    async attach(target, options) {
      if (!('session' in target)) return jobs.attach(target, options);
      const observation = await observeSession(context, target.session);
      return jobs.attach(await context.transportOf(observation.record).planAttach(observation), options);
    },
  };
}
