import { rm } from 'node:fs/promises';
import { advise } from '@slipway/errors';
import { isArrivalOf } from '@slipway/prompt-queue';
import type { SessionRecord } from '@slipway/session-store';
import {
  answerDialog,
  cancelContinuation,
  closeLimitMenu,
  compactCommandOf,
  findArrival,
  findFramedAbove,
  interruptTurn,
  noteLimitMenu,
  observe,
  submitPrompt,
  type Observation,
  type Prompt as DriverPrompt,
} from '@slipway/terminal-driver';
import { readEvents } from '@slipway/transcripts';
import { throwAsSessionError } from '../choices.js';
import type { TransportContext } from '../context.js';
import { paneOperations, requirePane, serverOperations } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import { Survey } from '../survey.js';
import type { Prompt, Transport } from '../transport.js';
import { mentionFile, wayOf } from './attachments.js';
import { readMode } from './mode.js';
import { driversOf, noteFileOf, terminalOf } from './session-terminal.js';

/** `record` is the driver's `run`, under the name that all transports use. */
type TerminalObservation = Observation<SessionRecord> & { readonly record: SessionRecord };

const forDriver = ({ record }: TerminalObservation, prompt: Prompt): DriverPrompt => ({
  text: prompt.text,
  pastedAlone: prompt.files?.filter((path) => wayOf(record, path) === 'paste'),
  raw: prompt.raw,
  isArrival: isArrivalOf(prompt),
});

/** Runs an agent's own terminal interface, and types into it as a person would. */
export function createTerminalTransport(
  context: TransportContext,
  server: PaneServer,
): Transport<TerminalObservation> {
  const pane = paneOperations(context, server);
  return {
    ...pane,
    ...serverOperations(server),
    capabilities(record) {
      const { terminal } = driversOf(record);
      return {
        conversation: terminal !== undefined,
        finalEndings: !terminal?.endsEarly,
        rawPrompts: true,
        settings: false,
      };
    },
    prepare: async (resolver, record) =>
      (await import('./launch.js')).prepareTerminal(context, server, resolver, record),
    async observe(record, survey) {
      const terminal = terminalOf(context, server, {
        record,
        state: 'unknown',
        turn: 'unknown',
        isAlive: false,
      });
      const observation = noteLimitMenu(terminal, await observe(terminal, record, survey));
      // In place, since a copy is a good part of what a look at an idle session costs.
      return Object.assign(observation, { record: observation.run });
    },
    async submit(observation, prompt) {
      requirePane(observation);
      return submitPrompt(
        terminalOf(context, server, observation),
        observation,
        forDriver(observation, prompt),
      );
    },
    findArrival: (observation, prompt, before) =>
      findArrival(
        terminalOf(context, server, observation),
        forDriver(observation, prompt),
        before,
        prompt.sending?.at,
      ),
    nameFile(record, path) {
      return mentionFile(record, path, this.findConversationFile(record));
    },
    findMode(record) {
      return readMode(record, this.findConversationFile(record));
    },
    waitForChange: (_observation, ms) => context.pause(ms),
    async findCompactCommand({ record }) {
      const { screen } = driversOf(record);
      return screen && compactCommandOf(screen);
    },
    findConversationFile(record) {
      const { id, file } = record.conversation ?? {};
      return (
        file ?? (id && driversOf(record).terminal?.findTranscript?.(record.driver?.configFolder ?? '', id))
      );
    },
    async readEvents(record, after, options) {
      const format = driversOf(record).terminal?.transcript;
      return format
        ? readEvents(after.file, format, after, options)
        : { events: [], cursor: after, more: false };
    },
    async findShownError(observation) {
      const footer = driversOf(observation.record).screen?.turnFooter;
      return footer && findFramedAbove(await pane.readDisplay(observation, 0), footer);
    },
    closeLimitMenu: (observation) => closeLimitMenu(terminalOf(context, server, observation)),
    cancelContinuation: (observation) =>
      cancelContinuation(terminalOf(context, server, observation), new Survey()),
    interrupt: (observation) =>
      interruptTurn(terminalOf(context, server, observation), observation).catch((error: unknown) =>
        throwAsSessionError(
          error,
          advise` The queue is kept, and ${{ action: 'stop-session', session: observation.record.name }} ends the agent.`,
        ),
      ),
    answer: (observation, answer, dialogId) =>
      answerDialog(terminalOf(context, server, observation), observation, answer, dialogId).catch(
        throwAsSessionError,
      ),
    discard: ({ name }) => rm(noteFileOf(context, name), { force: true }),
  };
}
