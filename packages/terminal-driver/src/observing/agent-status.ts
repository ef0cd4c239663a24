import type { Sighting, TerminalDriver } from '@slipway/agents';
import type { PaneState } from '@slipway/tmux';
import type { Run, Survey, Terminal } from '../terminal.js';
import { findProcesses } from './process-files.js';

// A run stays the same object for as long as it is unchanged.
const statusFiles = new WeakMap<Run, string>();

/** What the agent's files and title say of it. */
export async function readAgentStatus(
  terminal: Terminal,
  driver: TerminalDriver,
  run: Run,
  pane: PaneState,
  survey: Survey,
): Promise<Sighting> {
  const askDriver = async (): Promise<Sighting> =>
    driver.observe({
      ...(await findProcesses(pane.pid, driver.readsOpenFiles ?? false, survey)),
      title: pane.title,
      configFolder: terminal.configFolder,
      since: run.startedAt,
      conversation: run.conversation,
    });
  const statusFile = survey.useCache ? statusFiles.get(run) : undefined;
  const agentStatus = await (statusFile ? terminal.readCached(statusFile, askDriver) : askDriver());
  if (agentStatus.source) statusFiles.set(run, agentStatus.source);
  else statusFiles.delete(run);
  return agentStatus;
}

// Only a live agent changes the conversation, so a resume that fails cannot erase it.
export async function noteConversation<Stored extends Run>(
  terminal: Terminal<Stored>,
  run: Stored,
  { conversation }: Sighting,
): Promise<Stored> {
  const known = run.conversation;
  const isSame = conversation?.id === known?.id && (!conversation?.file || conversation.file === known?.file);
  if (!conversation || isSame) return run;
  // A report still works on a full disk.
  return terminal.saveRun(run, { conversation }).catch(() => ({ ...run, conversation }));
}
