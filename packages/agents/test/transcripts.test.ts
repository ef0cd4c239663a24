import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.js';

async function read(agent: string, records: readonly unknown[]) {
  const reader = await createCatalog().get(agent).terminal!.loadTranscriptReader();
  return {
    events: records.flatMap((record) => reader.readRecord(record).events),
    usages: records.flatMap((record) => reader.readUsage(record) ?? []),
    callIds: records.flatMap((record) => reader.readCalls(record).ids ?? []).filter(Boolean),
    results: records.flatMap((record) => reader.readCalls(record).results ?? []),
  };
}

test.for(['claude', 'codex'])("%s's recorded transcript", async (agent) => {
  const text = readFileSync(
    new URL(`../src/agents/${agent}/recorded/transcript.jsonl`, import.meta.url),
    'utf8',
  );
  const { events } = await read(
    agent,
    text
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line)),
  );
  expect(
    events.map((event) => ('text' in event ? `${event.type} ${event.text.slice(0, 60)}` : event.type)),
  ).toMatchSnapshot();
});

const args = { command: 'ls' };
const REFUSAL = 'rejected by the user';

// A prompt, a tool call that is denied, and a reply that fills the context to 7 tokens.
const TURNS: Record<string, unknown[]> = {
  claude: [
    { type: 'user', message: { content: 'Hello' } },
    { type: 'assistant', message: { content: [{ type: 'tool_use', id: 'c', name: 'bash', input: args }] } },
    {
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: 'c', is_error: true, content: REFUSAL }] },
    },
    {
      type: 'assistant',
      message: {
        content: 'Done',
        stop_reason: 'end_turn',
        usage: { input_tokens: 3, cache_read_input_tokens: 4 },
      },
    },
  ],
  codex: [
    { type: 'event_msg', payload: { type: 'user_message', message: 'Hello' } },
    {
      type: 'response_item',
      payload: { type: 'function_call', call_id: 'c', name: 'bash', arguments: JSON.stringify(args) },
    },
    { type: 'response_item', payload: { type: 'function_call_output', call_id: 'c', output: REFUSAL } },
    { type: 'event_msg', payload: { type: 'agent_message', message: 'Done' } },
    { type: 'event_msg', payload: { type: 'token_count', info: { last_token_usage: { total_tokens: 7 } } } },
    { type: 'event_msg', payload: { type: 'task_complete' } },
  ],
  gemini: [
    { type: 'user', content: [{ text: 'Hello' }] },
    ...['scheduled', 'cancelled'].map((status) => ({
      type: 'gemini',
      content: '',
      toolCalls: [{ id: 'c', name: 'bash', args, status, result: REFUSAL }],
    })),
    { type: 'gemini', content: 'Done', tokens: { total: 7 } },
  ],
  copilot: [
    { type: 'user.message', data: { content: 'Hello' } },
    {
      type: 'assistant.message',
      data: { toolRequests: [{ toolCallId: 'c', name: 'bash', arguments: args }] },
    },
    { type: 'permission.completed', data: { toolCallId: 'c', result: { kind: 'denied' } } },
    {
      type: 'assistant.message',
      data: {
        content: 'Done',
        usage: { interactionType: 'conversation-agent', inputTokens: 3, outputTokens: 4 },
      },
    },
  ],
  qwen: [
    { type: 'user', message: { parts: [{ text: 'Hello' }] } },
    { type: 'assistant', message: { parts: [{ functionCall: { id: 'c', name: 'bash', args } }] } },
    {
      type: 'tool_result',
      message: { parts: [{ functionResponse: { id: 'c', response: { error: REFUSAL } } }] },
    },
    { type: 'assistant', message: { parts: [{ text: 'Done' }] }, usageMetadata: { totalTokenCount: 7 } },
  ],
  pi: [
    { role: 'user', content: 'Hello' },
    {
      role: 'assistant',
      stopReason: 'toolUse',
      content: [{ type: 'toolCall', id: 'c', name: 'bash', arguments: args }],
    },
    { role: 'toolResult', toolCallId: 'c', isError: true, content: [] },
    { role: 'assistant', stopReason: 'stop', content: 'Done', usage: { totalTokens: 7 } },
  ].map((message) => ({ type: 'message', message })),
};

test.for(Object.entries(TURNS))('a turn of %s', async ([agent, records]) => {
  const { callIds, ...reading } = await read(agent, records);
  expect(reading).toMatchObject({
    events: [
      { type: 'prompt', text: 'Hello' },
      { type: 'tool', name: 'bash', text: 'ls' },
      { type: 'text', text: 'Done' },
      { type: 'turn-ended' },
    ],
    usages: [{ used: 7 }],
    // pi never asks, so nothing is denied.
    results: [{ callId: 'c', status: agent === 'pi' ? 'failed' : 'denied' }],
  });
  expect(callIds[0]).toBe('c');
});

test.for(createCatalog().agents.filter(({ terminal }) => terminal))(
  "$id's format has its name, and takes records of any shape",
  async ({ id, terminal }) => {
    expect(terminal?.transcript).toBe(id);
    expect(await read(id, [null, 1, [], {}, { type: 'user', message: 1 }])).toEqual({
      events: [],
      usages: [],
      callIds: [],
      results: [],
    });
  },
);
