import type { Redactor } from '@slipway/env-layers';

/** Part of a conversation. One of type `text` is a message of the agent's, and one of type `tool` has a `name`. */
interface Event {
  readonly type: string;
  readonly text?: string;
  readonly name?: string;
}

/** The same events without secrets, also those that are split over messages that follow each other. */
export function redactEvents<E extends Event>(events: readonly E[], { redact, redactParts }: Redactor): E[] {
  return groupMessages(events).flatMap((group) => {
    const texts = redactParts(group.map(({ text = '' }) => text));
    return group.map((event, index) => {
      const text = texts[index] ?? '';
      if (event.type === 'tool') return { ...event, text, name: redact(event.name ?? '') };
      return 'text' in event ? { ...event, text } : event;
    });
  });
}

function groupMessages<E extends Event>(events: readonly E[]): E[][] {
  const groups: E[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (event.type === 'text' && last?.[0]?.type === 'text') last.push(event);
    else groups.push([event]);
  }
  return groups;
}
