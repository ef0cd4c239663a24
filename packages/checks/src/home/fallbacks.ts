import { resolve } from 'node:path';
import type { Check, CheckContext } from '@slipway/doctor';
import { advise } from '@slipway/errors';
import { findRepositories, readAgentConfig } from '@slipway/launch';
import type { SessionStatus } from '@slipway/sessions';
import { agentCheck } from '../agent/check.js';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';

/** A fallback is first started when nobody is there, so what would stop it has to be found before. */
export function fallbacksCheck(pass: Pass): Check {
  return {
    id: 'fallbacks',
    title: 'Fallbacks',
    timeoutMs: 300_000,
    async run(context) {
      const sessions = (await pass.listSessions().catch(() => [])).filter(({ fallback }) => fallback?.length);
      if (sessions.length === 0) return { status: 'skip', summary: 'none' };
      const byPlace = new Map<string, Promise<Note[]>>();
      const notes: Note[] = [];
      for (const session of sessions)
        for (const id of session.fallback ?? []) {
          const place = `${id} ${session.transport} ${session.cwd}`;
          if (!byPlace.has(place))
            byPlace.set(
              place,
              checkOne(id, session, pass, context).catch((error: unknown) => [noteOf(error)]),
            );
          for (const note of (await byPlace.get(place)) ?? [])
            notes.push({ ...note, text: `${id}, a fallback of ${session.name}: ${note.text}` });
        }
      return conclude(`ready for ${sessions.map(({ name }) => name).join(', ')}`, notes);
    },
  };
}

async function checkOne(
  id: string,
  { cwd, transport }: SessionStatus,
  pass: Pass,
  context: CheckContext,
): Promise<Note[]> {
  const resolver = await pass.openSessionResolver(cwd);
  const { env, resolution } = await resolver.plan({ agent: id, acp: transport === 'acp', unattended: true });
  const { status, summary, advice } = await agentCheck(id, {
    ...pass,
    resolver,
    overrides: undefined,
    verify: false,
  }).run(context);
  const notes: Note[] = status === 'fail' ? [{ status, text: summary, advice: advice?.[0] }] : [];

  const driver = transport === 'acp' ? undefined : resolution.agent?.terminal;
  const configFolder = resolve(cwd, driver?.configFolder(env) ?? '');
  const tools = {
    env,
    cwd,
    args: [],
    configFolder,
    readConfig: readAgentConfig,
    findRepositories: () => findRepositories(cwd),
  };
  if (driver?.asksForTrust?.(tools))
    notes.push({
      status: 'warn',
      text: `it would wait at a dialog that asks whether to trust ${cwd}`,
      advice: advise`Use ${{ action: 'run-agent', agent: id }} once in that folder, and answer it.`,
    });
  return notes;
}
