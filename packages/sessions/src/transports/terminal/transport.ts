import { rm } from 'node:fs/promises';
import { readEvents } from '@slipway/transcripts';
import type { Context } from '../../context.js';
import { paneOperations, serverOperations } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import type { Transport } from '../transport.js';
import { findInTranscript } from './confirm.js';
import { answerDialog } from './answer.js';
import { putDraftBack } from './draft.js';
import { compactCommandOf, driverOf, screenDriverOf } from './driver.js';
import { interruptTurn } from './interrupt.js';
import { prepareTerminal } from './launch.js';
import { findFramedAbove } from './screen/framed.js';
import { observeAgain, observeTerminal, type Terminal, type TerminalObservation } from './state.js';
import { SUBMIT_DELAY_MS, submitPrompt } from './submit.js';
import { changeNote, noteFileOf } from './typed-note.js';

/** Runs an agent's own terminal interface, and types into it as a person would. */
export function createTerminalTransport(
  context: Context,
  server: PaneServer,
): Transport<TerminalObservation> {
  const terminal: Terminal = { context, server };
  const pane = paneOperations(context, server);
  return {
    ...pane,
    ...serverOperations(server),
    capabilities: (record) => ({
      conversation: driverOf(record) !== undefined,
      finalEndings: !driverOf(record)?.endsEarly,
      steering: true,
      rawPrompts: true,
      settings: false,
    }),
    prepare: (resolver, record) => prepareTerminal(terminal, resolver, record),
    observe: (record, survey) => observeTerminal(terminal, record, survey),
    submit: (seen, prompt) => submitPrompt(terminal, seen, prompt),
    async findArrival(seen, prompt, before) {
      // Its submit key may still be on its way.
      await context.pause(3 * SUBMIT_DELAY_MS);
      const after = await findInTranscript(
        context,
        await observeAgain(terminal, seen),
        prompt,
        before,
        prompt.sending?.at,
      );
      if (after) changeNote(context, seen.record.name, () => ({ pending: undefined }));
      await putDraftBack(terminal, seen);
      return after
        ? { receipt: 'confirmed', after }
        : { receipt: 'unconfirmed', reason: 'its sender ended while it was being pasted' };
    },
    waitForChange: (_seen, ms) => context.pause(ms),
    async findCompactCommand({ record }) {
      const driver = screenDriverOf(record);
      return driver && compactCommandOf(driver);
    },
    findConversationFile(record) {
      const { id, file } = record.conversation ?? {};
      return file ?? (id && driverOf(record)?.findTranscript?.(record.driver?.configFolder ?? '', id));
    },
    async readEvents(record, after, options) {
      const format = driverOf(record)?.transcript;
      return format
        ? readEvents(after.file, format, after, options)
        : { events: [], cursor: after, more: false };
    },
    async findShownError(seen) {
      const footer = screenDriverOf(seen.record)?.turnFooter;
      return footer && findFramedAbove(await pane.readDisplay(seen, 0), footer);
    },
    interrupt: (seen) => interruptTurn(terminal, seen),
    answer: (seen, choice, dialogId) => answerDialog(terminal, seen, choice, dialogId),
    discard: ({ name }) => rm(noteFileOf(context, name), { force: true }),
  };
}
