import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCatalog, type Agent } from '@slipway/agents';
import {
  checkName,
  findRecord,
  listNames,
  loadRecord,
  patchRecord,
  type SessionRecord,
} from '@slipway/session-store';
import { createBatcher } from '@slipway/store';
import type { Terminal } from '@slipway/terminal-driver';
import type { PaneState } from '@slipway/tmux';
import type { TransportContext } from '../context.js';
import { observePane, requirePane, type PaneObservation } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';

let builtIn: ReadonlyMap<string, Agent> | undefined;

/** How the session's screen and conversation are read. One that was started before its agent had a driver has no family on record. */
export function driversOf({ driver, agent }: SessionRecord): Terminal['agent'] {
  builtIn ??= new Map(createCatalog().agents.map((each) => [each.id, each]));
  const { screen, terminal } = builtIn.get(driver?.family ?? agent) ?? {};
  return { screen, terminal: driver && terminal };
}

export const noteFileOf = ({ home }: TransportContext, name: string): string =>
  join(home.run, `typed-${checkName(name)}.json`);

/** A session as the driver needs it, with its state in the session's files. Keys go to the pane that was observed last. */
export function terminalOf(
  context: TransportContext,
  server: PaneServer,
  first: PaneObservation,
): Terminal<SessionRecord> {
  const { record } = first;
  const { name } = record;
  let target = first;
  return {
    name,
    attach: { action: 'attach', session: name },
    agent: driversOf(record),
    configFolder: record.driver?.configFolder ?? '',
    async probe(current, survey) {
      const status = await observePane(server, current, survey);
      if (status.pane) target = status;
      return status;
    },
    capture: (shown, survey) =>
      survey.share('screens', () =>
        createBatcher(async (panes: PaneState[]) =>
          (await server.connect()).captureAll(panes, { styles: true }),
        ),
      )(shown),
    sendKeys: async (keys) => (await server.connect()).sendKeys(requirePane(target), keys),
    paste: async (text, options) => (await server.connect()).paste(requirePane(target), text, options),
    loadRun: () => loadRecord(context, name),
    saveRun: (current, changes) => patchRecord(context, current, changes),
    loadNote: () => readFileSync(noteFileOf(context, name), 'utf8'),
    saveNote: (note) => writeFileSync(noteFileOf(context, name), note, { mode: 0o600 }),
    readCached: (file, read) => context.files.read(file, read),
    async listTakenTranscripts() {
      const records = await Promise.all(
        (await listNames(context)).map((other) => findRecord(context, other).catch(() => undefined)),
      );
      return records.flatMap((other) => other?.conversation?.file ?? []);
    },
    pause: (ms) => context.pause(ms),
  };
}
