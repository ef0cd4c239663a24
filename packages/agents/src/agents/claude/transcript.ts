import { readdirSync } from 'node:fs';
import * as z from 'zod/mini';
import { attempt } from '../../terminal/driver.js';
import { blockedBy, describeTool, NOTHING, type EventBody, type Reading } from '../../transcript/events.js';
import { requestFrom, splitTokens } from '../../transcript/model-requests.js';
import type { TranscriptReader } from '../../transcript/reader.js';
import { callsFrom, resultOf } from '../../transcript/tool-calls.js';
import { sum, usageFrom } from '../../transcript/usage.js';
import { causeOfKind } from './failures.js';

const text = z.optional(z.string());
const flag = z.nullish(z.boolean());
const contentSchema = z.union([
  z.string(),
  z.array(z.object({ type: z.string(), text, name: text, input: z.optional(z.unknown()) })),
]);

const recordSchema = z.object({
  type: z.string(),
  subtype: text,
  operation: text,
  content: z.optional(contentSchema),
  message: z.optional(z.object({ content: contentSchema, model: text, stop_reason: z.nullish(z.string()) })),
  attachment: z.optional(
    z.object({ type: z.string(), prompt: z.optional(contentSchema), commandMode: text }),
  ),
  origin: z.nullish(z.object({ kind: text })),
  turnOrigin: text,
  rowSource: text,
  version: text,
  entrypoint: text,
  apiBlockIndex: z.optional(z.number()),
  pendingBackgroundAgentCount: z.optional(z.number()),
  promptSubmitEnding: z.optional(z.object({ ending: z.object({ kind: text, reason: text }) })),
  isMeta: flag,
  isSidechain: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  error: z.optional(z.unknown()),
});

type ClaudeRecord = z.infer<typeof recordSchema>;

const ENDED: Reading = { events: [{ type: 'turn-ended' }], turn: 'idle' };
const FINAL = new Set(['end_turn', 'stop_sequence', 'refusal']);

const usageSchema = z.object({
  input_tokens: z.number(),
  output_tokens: z.nullish(z.number()),
  cache_read_input_tokens: z.nullish(z.number()),
  cache_creation_input_tokens: z.nullish(z.number()),
});

export const reader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(
    z.object({
      isSidechain: z.optional(z.literal(false)),
      message: z.object({ usage: usageSchema }),
    }),
    ({ message }) => ({ used: sum(...Object.values(message.usage)) }),
  ),
  readRequest: requestFrom(
    z.object({ message: z.object({ id: text, usage: usageSchema }) }),
    ({ message: { id, usage } }) => ({
      id,
      tokens: splitTokens(sum(...Object.values(usage)), usage.output_tokens, usage.cache_read_input_tokens),
    }),
  ),
  listSubagentFiles(file) {
    const folder = `${file.replace(/\.jsonl$/, '')}/subagents`;
    const names = attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
    return names.flatMap((name) => (name.endsWith('.jsonl') ? [`${folder}/${name}`] : []));
  },
  readCalls: callsFrom(
    z.object({
      message: z.object({
        content: z.array(
          z.object({
            type: z.string(),
            id: text,
            tool_use_id: text,
            is_error: z.optional(z.boolean()),
            content: z.optional(z.unknown()),
          }),
        ),
      }),
    }),
    ({ message: { content } }) => ({
      ids: content.filter(({ type }) => type === 'tool_use').map(({ id }) => id),
      results: content.flatMap((block) => resultOf(block.tool_use_id, block.is_error, block.content)),
    }),
  ),
};

function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  // A sidechain is a subagent's conversation.
  if (!record || record.isSidechain) return NOTHING;
  const { type, attachment } = record;

  if (type === 'user') return readUser(record);
  if (type === 'assistant') return readAssistant(record);
  // The real answer comes when its subagents have reported.
  if (type === 'system' && record.subtype === 'turn_duration')
    return record.pendingBackgroundAgentCount ? { events: [], turn: 'working' } : ENDED;
  const { ending } = record.promptSubmitEnding ?? {};
  if (ending?.kind === 'blocked_by_hook') return blockedBy(ending.reason);
  if (type === 'system' && record.subtype === 'local_command')
    return readCommand(textOf(record.content)) ?? NOTHING;
  if (type === 'queue-operation' && record.operation === 'enqueue' && record.content)
    return { events: [{ type: 'queued', text: unwrap(textOf(record.content)) }] };
  // A queued prompt that the running turn absorbs gets no `user` record.
  if (attachment?.type === 'queued_command' && (attachment.commandMode ?? 'prompt') === 'prompt') {
    return { events: [{ type: 'prompt', text: unwrap(textOf(attachment.prompt)) }], turn: 'working' };
  }
  return NOTHING;
}

function readUser({
  message,
  isMeta,
  isCompactSummary,
  rowSource,
  origin,
  turnOrigin,
}: ClaudeRecord): Reading {
  // A prompt that it has written for itself, as after a limit's reset.
  if (isMeta && turnOrigin && turnOrigin !== 'human')
    return {
      events: [{ type: 'turn-began', resumes: origin?.kind === 'auto-continuation' || undefined }],
      turn: 'working',
    };
  if (!message || isMeta || isCompactSummary) return NOTHING;
  const said = textOf(message.content);
  // What a person types is never the harness's own, whatever it looks like.
  if (origin?.kind !== 'human') {
    if (said.startsWith('[Request interrupted')) return { events: [{ type: 'interrupted' }], turn: 'idle' };
    const command = readCommand(said);
    if (command) return command;
    if (rowSource === 'local' || /^<(local-command-|bash-std)/.test(said)) return NOTHING;
    // A tool's result, or the news of a background task.
    if (!said || origin?.kind) return { events: said ? [{ type: 'turn-began' }] : [], turn: 'working' };
  }
  return { events: [{ type: 'prompt', text: unwrap(said) }], turn: 'working' };
}

function readAssistant(record: ClaudeRecord): Reading {
  const { message, isApiErrorMessage } = record;
  if (!message) return NOTHING;
  if (isApiErrorMessage)
    return {
      events: [
        { type: 'error', text: textOf(message.content), cause: causeOfKind(record.error) },
        ...ENDED.events,
      ],
      turn: 'idle',
    };
  // Written on a resume, to close a turn that was killed.
  if (message.model === '<synthetic>') return ENDED;

  const blocks: Exclude<typeof message.content, string> =
    typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
  const events = blocks.flatMap((block): EventBody[] => {
    if (block.type === 'tool_use') return [describeTool(block.name ?? 'tool', block.input)];
    return block.type === 'text' && block.text?.trim() ? [{ type: 'text', text: block.text }] : [];
  });
  if (marksTurnEnds(record) || !FINAL.has(message.stop_reason ?? '')) return { events, turn: 'working' };
  const onlyThinks = blocks.length > 0 && blocks.every((block) => block.type.endsWith('thinking'));
  return { events: onlyThinks ? [] : [...events, ...ENDED.events], turn: 'idle' };
}

/** Whether a `turn_duration` will follow. The stop reason alone comes early: a Stop hook can continue the turn. */
function marksTurnEnds({ apiBlockIndex, version = '0', entrypoint }: ClaudeRecord): boolean {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  const isRecent = apiBlockIndex !== undefined || major * 1e8 + minor * 1e4 + patch >= 2_0001_0300;
  return isRecent && !entrypoint?.startsWith('sdk');
}

function readCommand(said: string): Reading | undefined {
  if (!/^<(command-(name|message)|bash-input)>/.test(said)) return undefined;
  const inside = (tag: string): string => new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(said)?.[1] ?? '';
  return {
    events: [
      {
        type: 'command',
        text: inside('bash-input')
          ? `!${inside('bash-input')}`
          : `${inside('command-name')} ${inside('command-args')}`.trim(),
      },
    ],
  };
}

function unwrap(prompt: string): string {
  return prompt.replace(/<pasted_content(?: [^>]*)?>\n?|\n?<\/pasted_content(?: [^>]*)?>/g, '').trim();
}

function textOf(content: z.infer<typeof contentSchema> = ''): string {
  return typeof content === 'string'
    ? content
    : content.flatMap((block) => (block.type === 'text' ? (block.text ?? []) : [])).join('\n');
}
