import { resolve } from 'node:path';
import { planHost } from '@slipway/acp-host';
import { findIgnoredAcpArgument, withoutConversation, type Agent } from '@slipway/agents';
import { advise, createProblem } from '@slipway/errors';
import type { Resolver, Warning } from '@slipway/launch';
import { readMcpServers } from '@slipway/mcp-config';
import { fingerprintFileOf, SessionError, type SessionRecord } from '@slipway/session-store';
import type { TransportContext } from '../context.js';
import { planPane, requestFor } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import type { PreparedLaunch } from '../transport.js';
import { beginJournal, socketOf } from './host-files.js';
import { MOST_JOURNAL_BYTES, sizeOf } from './state.js';
import { rulesFor } from './rules.js';

// Longer than all the host's own deadlines together, which give a better error.
const READY_WITHIN_MS = 300_000;

export async function prepareHost(
  context: TransportContext,
  server: PaneServer,
  resolver: Resolver,
  wanted: SessionRecord,
): Promise<PreparedLaunch> {
  const { args, settings: { mcp, ...settings } = {}, enforcesPolicy } = wanted;
  const rules = rulesFor(resolver.catalog.get(wanted.agent), { ...settings, cwd: wanted.cwd });
  const asking =
    settings.approve === 'all' && rules.isEmpty ? undefined : enforcesPolicy ? 'required' : 'preferred';
  const warnings = checkArguments(resolver.catalog.get(wanted.agent), wanted);
  const plan = await resolver.plan({ ...requestFor(context, wanted), acp: true, args, asking });
  const { agent, variables } = plan.resolution;
  if (mcp && agent?.ignoresMcpServers)
    throw new SessionError(
      'UNSUPPORTED',
      `Over ACP, ${agent.name} ignores the MCP servers that it is given`,
      "Put them in the agent's own settings.",
    );
  const mcpServers = mcp
    ? await readMcpServers(mcp, { ...plan, keepsReferences: agent?.expandsMcpVariables })
    : undefined;
  const secrets = plan.resolution.listSecrets();
  const driver = agent?.terminal && {
    family: agent.family ?? agent.id,
    configFolder: resolve(wanted.cwd, agent.terminal.configFolder(plan.env)),
  };
  return {
    plan,
    warnings,
    readyWithinMs: READY_WITHIN_MS,
    async beginRun(record) {
      const known = record.conversation && record.journal;
      const isFull = known !== undefined && (sizeOf(known) ?? 0) > MOST_JOURNAL_BYTES;
      const journal = (isFull ? undefined : known) ?? (await beginJournal(context, record));
      const host = await planHost({
        ...settings,
        toleratesMode: !enforcesPolicy,
        node: context.node,
        argv: [plan.command, ...plan.args],
        env: plan.env,
        socket: socketOf(context, record),
        journal,
        conversationId: record.conversation?.id,
        isAdopted: isFull || (record.conversation && record.conversation.id === record.adoptedConversation),
        mcpServers,
        secretNames: variables.flatMap(({ name, value }) => (secrets.includes(value ?? '') ? [name] : [])),
        fingerprintFile: fingerprintFileOf(context, record.name),
        noticePattern: agent?.acpNotices?.source,
        failurePattern: agent?.acpFailures?.source,
        sendsTextInTime: agent?.sendsTextInTime,
        misreportsTokens: agent?.misreportsTokens,
        ownTranscripts: agent?.acpTranscripts?.(plan.env),
      });
      return planPane(server, resolver, { ...host, name: record.name, cwd: plan.cwd }, { journal, driver });
    },
  };
}

/** An argument without effect could be a restriction that the user relies on. */
function checkArguments(agent: Agent, { args, enforcesPolicy }: SessionRecord): Warning[] {
  // The host chooses the conversation through the protocol.
  const rest = withoutConversation(agent, args);
  const ignored = findIgnoredAcpArgument(agent, args) ?? args.find((word) => !rest.includes(word));
  if (ignored === undefined) return [];
  const message = `Over ACP, ${agent.name} ignores the argument ${ignored}`;
  const advice = advise`Leave out ${{ action: 'set-option', option: 'acp' }}, or put that choice in the agent's own settings.`;
  if (enforcesPolicy) throw new SessionError('UNSUPPORTED', message, advice);
  return [createProblem('ARGUMENTS_IGNORED', message, advice)];
}
