import type { Sighting, TerminalDriver } from '@slipway/agents';
import type { PaneState } from '@slipway/tmux';
import type { Context } from '../../context.js';
import { patchRecord, type SessionRecord } from '../../records/session.js';
import type { Survey } from '../survey.js';
import { findProcesses } from './process-files.js';

// The record stays the same object for as long as its file does.
const statusFiles = new WeakMap<SessionRecord, string>();

/** What the agent's files and title say of it. */
export async function readAgentStatus(
  context: Context,
  driver: TerminalDriver,
  record: SessionRecord,
  pane: PaneState,
  survey: Survey,
): Promise<Sighting> {
  const askDriver = async (): Promise<Sighting> =>
    driver.observe({
      ...(await findProcesses(pane.pid, driver.readsOpenFiles ?? false, survey)),
      title: pane.title,
      configFolder: record.driver?.configFolder ?? '',
      since: record.startedAt,
      conversation: record.conversation,
    });
  const statusFile = survey.useCache ? statusFiles.get(record) : undefined;
  const agentStatus = await (statusFile ? context.files.read(statusFile, askDriver) : askDriver());
  if (agentStatus.source) statusFiles.set(record, agentStatus.source);
  else statusFiles.delete(record);
  return agentStatus;
}

// Only a live agent changes the conversation, so a resume that fails cannot erase it.
export async function noteConversation(
  context: Context,
  record: SessionRecord,
  { conversation }: Sighting,
): Promise<SessionRecord> {
  const known = record.conversation;
  const isSame = conversation?.id === known?.id && (!conversation?.file || conversation.file === known?.file);
  if (!conversation || isSame) return record;
  // A report still works on a full disk.
  return patchRecord(context, record, { conversation }).catch(() => ({ ...record, conversation }));
}
