import type { PermissionRequest, SessionUpdate } from '@slipway/acp-client';
import { print, write } from './output.js';
import { oneLine, paint, printable } from './style.js';

/** How one turn is shown. */
export interface TurnView {
  session(id: string): void;
  update(update: SessionUpdate, startsMessage: boolean): void;
  permission(toolCall: PermissionRequest['toolCall'], allowed: boolean, rules?: readonly string[]): void;
  end(stopReason: string): void;
  failure(error: { code?: string; message: string }): void;
}

export function jsonView(): TurnView {
  const emit = (event: object): void => print([JSON.stringify(event)]);
  return {
    session: (sessionId) => emit({ type: 'session', sessionId }),
    update: (update, startsMessage) =>
      emit(
        textOf(update) === undefined
          ? { type: 'update', update }
          : { type: 'text', text: textOf(update), startsMessage },
      ),
    permission: (toolCall, allowed, rules) => emit({ type: 'permission', toolCall, allowed, rules }),
    end: (stopReason) => emit({ type: 'end', stopReason }),
    failure: ({ code = 'FAILED', message }) => emit({ type: 'error', code, message }),
  };
}

/** The reply on stdout, and all else on stderr. */
export function textView(redact: (text: string) => string): TurnView {
  const titles = new Map<string, string>();
  let midLine = false;
  let hasText = false;
  const endLine = (): void => {
    if (midLine) write('\n');
    midLine = false;
  };
  const note = (text: string): void => {
    // In a pipe, a line end here would change the reply.
    if (process.stdout.isTTY) endLine();
    process.stderr.write(`${paint('dim', oneLine(redact(text)), process.stderr)}\n`);
  };

  return {
    session: (id) => note(`session ${id}`),
    update(update, startsMessage) {
      const text = textOf(update);
      if (text) {
        if (startsMessage && hasText) write(midLine ? '\n\n' : '\n');
        hasText = true;
        write(process.stdout.isTTY ? printable(text) : text);
        midLine = !text.endsWith('\n');
      }
      if (update.sessionUpdate === 'notice')
        note([update.title, update.description].filter(Boolean).join(' '));
      if (update.sessionUpdate !== 'tool_call' && update.sessionUpdate !== 'tool_call_update') return;
      // A call often gets its real title only in a later update.
      if (update.title && update.title !== titles.get(update.toolCallId)) note(`tool: ${update.title}`);
      if (update.title) titles.set(update.toolCallId, update.title);
      if (update.status === 'failed') note(`failed: ${titles.get(update.toolCallId)}`);
    },
    permission: ({ title }, allowed, rules) =>
      note(
        `${allowed ? 'allowed' : 'denied'}: ${title}${rules ? ` (by ${rules.join(', ')})` : allowed ? '' : ' (see --approve)'}`,
      ),
    end: endLine,
    failure: endLine,
  };
}

function textOf(update: SessionUpdate): string | undefined {
  return update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text'
    ? update.content.text
    : undefined;
}
