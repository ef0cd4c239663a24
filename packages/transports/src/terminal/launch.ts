import { resolve } from 'node:path';
import { withoutConversation } from '@slipway/agents';
import { findRepositories, readAgentConfig, type Resolver, type Warning } from '@slipway/launch';
import { keepLostConversation, type SessionRecord } from '@slipway/session-store';
import { chooseConversation } from '@slipway/terminal-driver';
import type { TransportContext } from '../context.js';
import { planPane, requestFor } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import type { PreparedLaunch } from '../transport.js';

export async function prepareTerminal(
  context: TransportContext,
  server: PaneServer,
  resolver: Resolver,
  wanted: SessionRecord,
): Promise<PreparedLaunch> {
  const { agent, cwd } = wanted;
  const plan = await resolver.plan(requestFor(context, wanted));
  const definition = resolver.catalog.get(agent);
  const { terminal, screen, family = agent } = definition;
  const driver = screen && {
    family,
    configFolder: resolve(cwd, (terminal ?? screen).configFolder?.(plan.env) ?? ''),
  };
  const warnings: Warning[] = [];
  return {
    plan,
    warnings,
    readyWithinMs: 30_000,
    beginRun(record) {
      // `--resume` and its like choose the first conversation. After that, the record says which it is.
      const { cleared, file } = record.conversation ?? {};
      const ignoresConversationArgs = record.ignoresConversationArgs || cleared || Boolean(file) || undefined;
      const own = ignoresConversationArgs ? withoutConversation(definition, record.args) : record.args;
      const quiet =
        driver &&
        terminal?.avoidNotices?.({
          env: plan.env,
          cwd,
          args: [...plan.args, ...own],
          configFolder: driver.configFolder,
          readConfig: readAgentConfig,
          findRepositories: () => findRepositories(cwd),
        });
      const { args, isLost, ...fields } =
        terminal && driver
          ? chooseConversation(
              terminal,
              driver.configFolder,
              [...(quiet?.args ?? []), ...own],
              record.conversation,
            )
          : { args: own, isLost: false };
      if (isLost)
        warnings.push({
          code: 'NOT_RESUMED',
          message: `The agent no longer has the conversation, so a new one has begun. The old one's id is ${record.conversation?.id}`,
        });
      const program = {
        name: record.name,
        argv: [plan.command, ...plan.args, ...args],
        cwd: plan.cwd,
        env: { ...quiet?.vars, ...plan.env },
      };
      const changes = {
        ...fields,
        ...(isLost && keepLostConversation(record)),
        ignoresConversationArgs,
        driver,
        startUp: undefined,
      };
      return planPane(server, resolver, program, changes);
    },
  };
}
