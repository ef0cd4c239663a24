import type { Check } from '@slipway/doctor';
import { adviceOf, advise, type Step } from '@slipway/errors';
import { findDaemon } from '@slipway/launch';
import { describeStall, explainHold, openSessions, type SessionStatus } from '@slipway/sessions';
import { notesOfDamage } from './damage.js';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';

export function sessionsCheck({ resolver: { home, preferences }, env, listSessions }: Pass): Check {
  return {
    id: 'sessions',
    title: 'Sessions',
    async run({ signal }) {
      const sessions = openSessions({ env, signal, preferences: async () => preferences });
      const all = await listSessions();
      // The repairs run when this check is over, so they must not carry its signal.
      const damage = await openSessions({ env, preferences: async () => preferences }).findDamage();
      const isListed = ({ text }: Note): boolean =>
        damage.some(({ message, file }) => text.includes(message) || text.includes(`${file} `));
      const notes = all.flatMap(judge);
      const stale = all.flatMap(({ name, stale: isStale }) => (isStale ? [name] : []));
      if (stale.length > 0)
        notes.push({
          status: 'warn',
          text: `${stale.join(', ')} ${stale.length > 1 ? 'are' : 'is'} stale: a row or the agent's program has changed since the start`,
          advice: advise`Use ${{ action: 'restart-stale' }}. ${{ action: 'show-drift' }} shows what differs.`,
        });
      const schedules = await sessions.schedules.list().catch((error: unknown) => {
        notes.push(noteOf(error));
        return [];
      });
      if (all.length + schedules.length + notes.length + damage.length === 0)
        return { status: 'skip', summary: 'none' };

      for (const { name, problem, last, look, failures } of schedules.filter(({ paused }) => !paused)) {
        const fault =
          problem ??
          look?.reason ??
          (last?.receipt === 'failed' ? last.reason : undefined) ??
          (failures &&
            `its last ${failures === 1 ? 'firing' : `${failures} firings`} did not end well${last?.cause ? ` (${last.cause})` : ''}`);
        if (fault)
          notes.push({
            status: 'warn',
            text: `The schedule ${name} fails: ${fault}`,
            advice: advise`${{ action: 'show-history', failed: true }} shows why.`,
          });
      }
      if (schedules.some(({ paused }) => !paused) && !(await findDaemon(home)))
        notes.push({
          status: 'warn',
          text: 'Schedules do not fire, since the daemon is not running',
          advice: { action: 'start-daemon' },
        });
      return conclude(`${all.filter(({ state }) => state === 'running').length} of ${all.length} running`, [
        ...notesOfDamage(damage),
        ...notes.filter((note) => !isListed(note)),
      ]);
    },
  };
}

function judge(session: SessionStatus): Note[] {
  const { name, state, turn, problem, blocked, exit, held, stalled } = session;
  const warn = (text: string, advice: Step): Note[] => [{ status: 'warn', text: `${name} ${text}`, advice }];
  if (problem)
    return [
      {
        status: 'fail',
        text: `${name} is ${blocked ? 'blocked on its credential' : state}: ${problem.message}`,
        advice: adviceOf(problem),
      },
    ];
  if (stalled && turn !== 'waiting')
    return warn(describeStall(session), { action: exit ? 'restart-session' : 'interrupt', session: name });
  if (state === 'lost') return warn('is lost', { action: 'restore-sessions' });
  if (exit && exit.code !== 0)
    return warn(`ended with ${exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`}`, {
      action: 'restart-session',
      session: name,
    });
  if (held) {
    const hold = explainHold(name, held);
    const sooner =
      held.nextTryAt && advise` ${{ action: 'resume-queue', session: name }} ends the hold at once.`;
    return [{ status: 'warn', text: hold.message, advice: advise`${adviceOf(hold)}${sooner}` }];
  }
  return turn === 'waiting' ? warn('is waiting at a dialog', { action: 'attach', session: name }) : [];
}
