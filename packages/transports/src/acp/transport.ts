import { rm } from 'node:fs/promises';
import { blankSealed, HostError, unseal, type HostAnswer } from '@slipway/acp-host';
import { advise } from '@slipway/errors';
import { queueFileOf, SessionError } from '@slipway/session-store';
import { waitForChange } from '@slipway/store';
import type { Answer } from '@slipway/terminal-driver';
import { readEvents } from '@slipway/transcripts';
import { findChoice, readAnswer, requireDialog } from '../choices.js';
import type { TransportContext } from '../context.js';
import { notRunning } from '../not-running.js';
import { paneOperations } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import type { Dialog, Transport } from '../transport.js';
import { hostOf, journalFolderOf, socketOf } from './host-files.js';
import { observeHost, sizeOf, type HostObservation } from './state.js';
import { findInJournal, resolveReceipt, submitToHost } from './submit.js';

const ANSWER_WORDS = new Map<string, 'allow' | 'deny'>([
  ...['allow', 'yes', 'y'].map((word) => [word, 'allow'] as const),
  ...['deny', 'no', 'n', 'esc', 'escape'].map((word) => [word, 'deny'] as const),
]);

/** Runs an agent under a host that speaks the Agent Client Protocol with it. */
export function createAcpTransport(
  context: TransportContext,
  server: PaneServer,
): Transport<HostObservation> {
  const pane = paneOperations(context, server);
  return {
    ...pane,
    capabilities: () => ({
      conversation: true,
      finalEndings: true,
      rawPrompts: false,
      settings: true,
    }),
    prepare: async (resolver, record) =>
      (await import('./launch.js')).prepareHost(context, server, resolver, record),
    observe: (record, survey) => observeHost(context, server, record, survey),
    submit: (observation, prompt) => submitToHost(context, observation, prompt),
    findMode: ({ settings }) => settings?.mode,
    findArrival: findInJournal,
    resolveReceipt,
    findConversationFile: ({ journal }) => journal,
    readEvents: (_record, after, options) => readEvents(after.file, 'journal', after, options),

    async reveal(record, text, findSecrets) {
      if (blankSealed(text) === text) return text;
      // A running host still has the values that it was started with, and asks no password manager.
      const opened = await hostOf(context, record)
        .reveal(text)
        .catch(() => text);
      return blankSealed(opened) === opened ? opened : blankSealed(unseal(opened, await findSecrets()));
    },
    waitForChange: ({ cursor, record }, timeoutMs) =>
      waitForChange([queueFileOf(context, record.name), ...(record.journal ? [record.journal] : [])], {
        timeoutMs,
        isOver: () => cursor !== undefined && (sizeOf(cursor.file) ?? 0) > cursor.offset,
        signal: context.signal,
      }),
    async findCompactCommand({ record, commands = [] }) {
      const announced = ['compact', 'compress'].find((name) => commands.includes(name));
      return announced ? `/${announced}` : (await context.resolver()).catalog.get(record.agent).acpCompact;
    },
    async interrupt(observation) {
      if (observation.state === 'unknown') throw notRunning(observation);
      return (
        observation.state === 'running' &&
        hostOf(context, observation.record).cancel().catch(rethrowFor(observation))
      );
    },
    async answer(observation, answer, dialogId) {
      if (observation.state === 'unknown') throw notRunning(observation);
      const dialog = requireDialog(observation, observation.dialog, dialogId);
      const picked = toHostAnswer(answer, dialog, observation.isAtQuestion);
      return hostOf(context, observation.record).answer(dialog.id, picked).catch(rethrowFor(observation));
    },
    async end(observation) {
      await pane.end(observation);
      // A host that was killed leaves its socket.
      await rm(socketOf(context, observation.record), { force: true });
    },
    discard: (record) => rm(journalFolderOf(context, record), { recursive: true, force: true }),
  };
}

function toHostAnswer(answer: Answer, dialog: Dialog, isQuestion = false): HostAnswer {
  const read = readAnswer(answer, dialog);
  if ('text' in read) return read;
  if ('indexes' in read) return { choices: read.indexes };
  const { word } = read;
  if (!isQuestion) return ANSWER_WORDS.get(word) ?? findChoice(word, dialog.choices, 'or allow, or deny');
  // At a question, "yes" and "no" are the words of a choice.
  if (/^(deny|esc|escape)$/.test(word)) return 'deny';
  return findChoice(word, dialog.choices, dialog.accepts.includes('text') ? 'or a text, or deny' : 'or deny');
}

function rethrowFor({ record: { name } }: HostObservation): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof HostError)) throw error;
    if (error.code === 'NO_SUCH_DIALOG')
      throw new SessionError('NOT_WAITING', `${name} has gone on from that dialog`, 'Nothing was answered.');
    if (error.code === 'BAD_REQUEST')
      throw new SessionError('INVALID_INPUT', error.message, 'Nothing was answered.');
    throw new SessionError(
      'PROBE_FAILED',
      `${name}: ${error.message}`,
      advise`${{ action: 'list-sessions' }} shows its state.`,
    );
  };
}
