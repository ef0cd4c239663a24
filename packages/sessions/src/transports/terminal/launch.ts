import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { withoutConversation, type TerminalDriver } from '@slipway/agents';
import type { Resolver, Warning } from '@slipway/launch';
import { keepLostConversation, type SessionRecord } from '../../records/session.js';
import { launchPane, requestFor } from '../panes/pane.js';
import type { PreparedLaunch } from '../transport.js';
import type { Terminal } from './state.js';

export async function prepareTerminal(
  { context, server }: Terminal,
  resolver: Resolver,
  wanted: SessionRecord,
): Promise<PreparedLaunch> {
  const { agent, cwd } = wanted;
  const plan = await resolver.plan(requestFor(context, wanted));
  const definition = resolver.catalog.get(agent);
  const { terminal, screen, family = agent } = definition;
  const driver = screen && {
    family,
    configFolder: terminal ? resolve(cwd, terminal.configFolder(plan.env)) : '',
  };
  const warnings: Warning[] = [];
  return {
    plan,
    warnings,
    readyWithinMs: 30_000,
    launch(record) {
      // `--resume` and its like choose the first conversation. After that, the record says which it is.
      const { cleared, file } = record.conversation ?? {};
      const ignoresConversationArgs = record.ignoresConversationArgs || cleared || Boolean(file) || undefined;
      const own = ignoresConversationArgs ? withoutConversation(definition, record.args) : record.args;
      const { args, isLost, ...fields } =
        terminal && driver
          ? chooseConversation(terminal, driver.configFolder, { ...record, args: own })
          : { args: own, isLost: false };
      if (isLost)
        warnings.push({
          code: 'NOT_RESUMED',
          message: `The agent no longer has the conversation, so a new one has begun. The old one's id is ${record.conversation?.id}`,
        });
      const program = { argv: [plan.command, ...plan.args, ...args], cwd: plan.cwd, env: plan.env };
      const next = {
        ...record,
        ...fields,
        ...(isLost && keepLostConversation(record)),
        ignoresConversationArgs,
        driver,
        startUp: undefined,
      };
      return launchPane(context, server, resolver, next, program);
    },
  };
}

/** The arguments that resume the recorded conversation, or else begin a new one. */
function chooseConversation(
  driver: TerminalDriver,
  configFolder: string,
  { args, conversation }: SessionRecord,
): Pick<SessionRecord, 'args' | 'conversation'> & { isLost: boolean } {
  const known = conversation?.cleared ? undefined : conversation;
  // Agents refuse to resume a conversation that was never prompted, and delete old ones.
  const file =
    known?.file && existsSync(known.file)
      ? known.file
      : known && driver.findTranscript?.(configFolder, known.id);
  if (known && file && (driver.isResumable?.(file) ?? true))
    return { args: driver.resume(args, known.id), conversation: { id: known.id, file }, isLost: false };
  const started = driver.start(args, randomUUID());
  return {
    args: started.args,
    conversation: started.id ? { id: started.id } : undefined,
    isLost: known?.file !== undefined && !file,
  };
}
