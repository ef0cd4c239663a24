import type { SessionUpdate } from '@agentclientprotocol/sdk';

// How Claude Code and Codex begin their notice, and Qwen Code its text.
const IN_NOTICE = /^UserPromptSubmit (?:operation blocked by hook:|hook blocked the prompt)\s*/;
const IN_TEXT = /^\W*✗ \*\*UserPromptSubmit blocked\*\*:\s*/;

/** The hook's words, if this update says that one has blocked the prompt. */
export function findHookWords(update: SessionUpdate): string | undefined {
  const [opening, said] =
    update.sessionUpdate === 'notice'
      ? [IN_NOTICE, [update.title, update.description].filter(Boolean).join(' ')]
      : [
          IN_TEXT,
          update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text'
            ? update.content.text
            : '',
        ];
  return opening.test(said) ? withoutFrame(said.replace(opening, '')) : undefined;
}

/** Claude Code puts the hook's command before its words, and the prompt after them. */
export function withoutFrame(text: string): string {
  return text
    .replace(IN_NOTICE, '')
    .replace(/\s*\nOriginal prompt: .*/s, '')
    .replace(/^\[.*?\]: /s, '')
    .trim();
}
