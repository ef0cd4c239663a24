import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { readEvents, readToolRequests, readTurnState } from '../src/index.js';

const args = { command: `echo ${'x'.repeat(70_000)}`, description: 'Run it' };
const piSays = (stopReason: string, content: object[], errorMessage?: string) => ({
  type: 'message',
  message: { role: 'assistant', stopReason, content, errorMessage },
});

// A prompt, a tool call, a reply, and then an error of the model's API.
test.for([
  [
    'gemini',
    [
      { type: 'user', content: [{ text: '<session_context>' }] },
      { type: 'user', content: [{ text: 'Hello' }] },
      { type: 'gemini', content: '' },
      ...['scheduled', 'success'].map((status) => ({
        type: 'gemini',
        content: '',
        toolCalls: [{ name: 'bash', args, status }],
      })),
      { type: 'gemini', content: 'Done' },
      { type: 'error', content: '400' },
    ],
  ],
  [
    'copilot',
    [
      { type: 'user.message', data: { content: 'Hello' } },
      { type: 'assistant.message', data: { content: '', toolRequests: [{ name: 'bash', arguments: args }] } },
      { type: 'assistant.message', data: { content: 'A subagent', parentToolCallId: 'a' } },
      { type: 'assistant.message', data: { content: 'Done', toolRequests: [] } },
      { type: 'session.error', data: { message: '400' } },
    ],
  ],
  [
    'qwen',
    [
      { type: 'user', provenance: 'real_user', message: { parts: [{ text: 'Hello' }] } },
      {
        type: 'assistant',
        message: { parts: [{ text: 'Hm', thought: true }, { functionCall: { name: 'bash', args } }] },
      },
      { type: 'assistant', message: { parts: [{ text: 'Done' }] } },
      {
        type: 'system',
        systemPayload: {
          uiEvent: { 'event.name': 'qwen-code.api_error', prompt_id: 'c4e5########3', error_message: '400' },
        },
      },
    ],
  ],
  [
    'pi',
    [
      { type: 'message', message: { role: 'user', content: [{ type: 'text', text: 'Hello' }] } },
      piSays('toolUse', [{ type: 'toolCall', name: 'bash', arguments: args }]),
      piSays('stop', [{ type: 'text', text: 'Done' }]),
      piSays('error', [], '400'),
    ],
  ],
] as const)('%s', async ([format, records]) => {
  const file = scratch().write('transcript', records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  expect((await readEvents(file, format)).events).toMatchObject([
    { type: 'prompt', text: 'Hello' },
    { type: 'tool', name: 'bash', text: expect.stringMatching(/x… \[4469 more characters\]$/) },
    { type: 'text', text: 'Done' },
    { type: 'turn-ended' },
    { type: 'error', text: '400' },
    { type: 'turn-ended' },
  ]);
  expect((await readTurnState(file, format)).turn).toBe('idle');
  expect(await readToolRequests(file, format)).toMatchObject([
    { whole: `command: ${args.command}\ndescription: Run it` },
  ]);
});

test('a name that is no format is refused', async () => {
  await expect(readEvents('transcript', 'opencode')).rejects.toMatchObject({
    code: 'UNKNOWN_AGENT',
    hint: expect.stringContaining('claude, codex'),
  });
});
