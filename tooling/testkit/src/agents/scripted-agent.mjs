// An ACP agent that misbehaves on request, in the ways that real ones do now and then.
// Its arguments are quirks (`records` keeps prompts as RECORDER does); a prompt's first word says what to do in that turn.
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const quirks = new Set(process.argv.slice(2));
// An agent that keeps no conversation gives each a new id.
let sessionId = ['forgets', 'cannot-resume', 'keyed', 'own-ids'].some((quirk) => quirks.has(quirk))
  ? `s${process.pid}`
  : 's1';
const line = (message) =>
  `${quirks.has('noisy') ? '\x1b]0;{title}\x07' : ''}${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const send = (...messages) => process.stdout.write(messages.map(line).join(''));
const update = (fields) => ({ method: 'session/update', params: { sessionId, update: fields } });
const say = (text, messageId) =>
  update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text }, messageId });
const waiting = new Map();
const wait = (key) => new Promise((resolve) => waiting.set(key, resolve));

const offers = {
  model: ['small', 'large'],
  mode: quirks.has('always-auto') ? ['auto'] : ['auto', 'default', 'acceptEdits'],
  thought_level: ['low', 'high'],
};
const chosen = { model: 'small', mode: 'auto', thought_level: 'low' };
let opened;
let costSoFar = 0;

function settings() {
  if (quirks.has('legacy')) {
    return {
      models: {
        currentModelId: chosen.model,
        availableModels: offers.model.map((modelId) => ({ modelId, name: modelId })),
      },
    };
  }
  const select = ([id, values]) => ({
    id,
    category: id,
    type: 'select',
    currentValue: chosen[id],
    options: [{ group: 'all', options: values.map((value) => ({ value, name: value.toUpperCase() })) }],
  });
  return { configOptions: Object.entries(offers).map(select) };
}

const describeCall = (kind, size) =>
  kind === 'edit'
    ? { content: [{ type: 'diff', path: 'notes', oldText: 'old\n', newText: `${'x'.repeat(size)}\n` }] }
    : { rawInput: { command: `echo ${'x'.repeat(size)}; the end` } };

const turns = {
  env: (name) => send(say(process.env[name] ?? 'unset')),
  // A variable's value over two lines, in two chunks with a pause between them.
  async split(name, pauseMs = 0) {
    const value = process.env[name];
    send(say(`is ${value.slice(0, 4)}\n  ${value.slice(4, 9)}`));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    send(say(`${value.slice(9)}.`));
  },
  fill: (used) =>
    send(say('filled'), update({ sessionUpdate: 'usage_update', used: Number(used), size: 200_000 })),
  // So many tokens of input, at a dollar for a thousand.
  spend(input) {
    const cost = { amount: (costSoFar += input / 1000), currency: 'USD' };
    send(say('spent'), update({ sessionUpdate: 'usage_update', used: 1, size: 200_000, cost }));
    return { usage: { totalTokens: Number(input) + 11, outputTokens: 1, cachedReadTokens: 10 } };
  },
  sh: (...words) =>
    send(say(spawnSync('/bin/sh', ['-c', `exec 2>&1; ${words.join(' ')}`]).stdout.toString())),
  state: () => send(say(JSON.stringify({ ...chosen, ...opened }))),
  count: () =>
    send(
      update({ sessionUpdate: 'agent_message_chunk' }),
      ...Array.from({ length: 50 }, (_, index) => say(`${index} `)),
    ),
  // A message of so many bytes.
  huge: (bytes = 33 * 1024 * 1024) => send(say('x'.repeat(bytes - line(say('')).trimEnd().length))),
  // So many megabytes of text, in chunks of 10 kB.
  async stream(megabytes) {
    const chunk = line(say(`${'some words '.repeat(9)}\n`.repeat(100)));
    for (let count = 0; count < megabytes * 100; count++)
      await new Promise((resolve) => process.stdout.write(chunk, resolve));
  },
  async log(lines) {
    const text = Array.from({ length: lines }, (_, index) => `debug: step ${index} is done\n`).join('');
    await new Promise((resolve) => process.stderr.write(text, resolve));
    send(say('logged'));
  },
  // The end of the reply comes after the answer to the prompt.
  late: () => {
    send(say('early'));
    setTimeout(() => send(say(' and late')), 10);
  },
  // After the turn, it runs a tool and speaks by itself.
  background: () => {
    send(say('started'));
    const call = { toolCallId: 'own', title: 'Look', kind: 'read' };
    setTimeout(() => send(update({ sessionUpdate: 'tool_call', ...call, status: 'in_progress' })), 1500);
    setTimeout(
      () =>
        send(update({ sessionUpdate: 'tool_call_update', ...call, status: 'completed' }), say('notified')),
      1800,
    );
  },
  blocked: () =>
    send(
      update({
        sessionUpdate: 'notice',
        severity: 'warning',
        title: 'UserPromptSubmit hook blocked the prompt',
        description: 'Not today',
      }),
    ),
  parts: () =>
    send(
      say('One', 'a'),
      update({ sessionUpdate: 'notice', severity: 'warning', title: 'A remark' }),
      say('.', 'a'),
      say('Two.', 'b'),
    ),
  silent: () => wait('cancel').then(() => 'cancelled'),
  // A server that leaves the agent's process session.
  serve: () => {
    spawn('sh', ['-c', 'sleep 100 &'], { detached: true, stdio: 'ignore' });
    send(say('serving'));
  },
  reject: (code) => Promise.reject({ code: Number(code), message: `401 for ${process.env.API_KEY}` }),
  // As Claude Code's adapter does, it tells the time of the reset only in an update before the error.
  limit(resetsAt) {
    const _meta = { '_claude/rateLimit': { status: 'rejected', resetsAt: Number(resetsAt) } };
    send(update({ sessionUpdate: 'usage_update', used: 1, size: 200_000, _meta }));
    return Promise.reject({ code: -32603, message: 'API Error: 429', data: { errorKind: 'rate_limit' } });
  },
  hang: () => {
    send(say('started'));
    return wait('cancel').then(() => 'cancelled');
  },
  deaf: () => {
    send(say('started'));
    return wait('never');
  },
  crash() {
    process.stderr.write(`boom with ${process.env.API_KEY}`, () => process.exit(3));
    return wait('never');
  },
  // It changes its own mode, as after a plan, and tells its mode a moment later.
  async enter(mode) {
    chosen.mode = mode;
    send(update({ sessionUpdate: 'current_mode_update', currentModeId: mode }));
    await new Promise((resolve) => setTimeout(resolve, 300));
    send(say(chosen.mode));
  },
  async ask(kind, size = 0) {
    const options = ['allow_always', 'allow_once', 'reject_once'].map((optionId) => ({
      optionId,
      kind: optionId,
      name: optionId,
    }));
    send(update({ sessionUpdate: 'tool_call', toolCallId: 't', title: 'Touch the file', kind }));
    send({
      id: 'ask',
      method: 'session/request_permission',
      params: { sessionId, toolCall: { toolCallId: 't', ...(size && describeCall(kind, size)) }, options },
    });
    const { outcome } = await wait('ask');
    send(say(outcome.optionId ?? outcome.outcome));
  },
  // It asks even a client that has not offered to answer.
  async form() {
    const properties = {
      colour: { type: 'string', enum: ['Red', 'No'] },
      colour_custom: { type: 'string' },
      fruits: { type: 'array', items: { type: 'string', enum: ['Apple', 'Pear', 'Plum'] } },
      count: { type: 'integer', minimum: 1 },
    };
    const requestedSchema = { type: 'object', properties, required: ['fruits', 'count'] };
    send({
      id: 'form',
      method: 'elicitation/create',
      params: { sessionId, mode: 'form', message: 'Which?', requestedSchema },
    });
    send(say(JSON.stringify(await wait('form'))));
  },
};

/** It notes each prompt with its key, and fails with the words in `refuses-KEY`. For `work` it has used a tool by then. */
function checkKey(text) {
  const { HOME, API_KEY, SLIPWAY_SESSION } = process.env;
  appendFileSync(`${HOME}/turns-${SLIPWAY_SESSION}`, `${API_KEY} ${text}\0`);
  if (text.endsWith('work'))
    send(update({ sessionUpdate: 'tool_call', toolCallId: text, title: 'Work', status: 'completed' }));
  if (existsSync(`${HOME}/refuses-${API_KEY}`))
    throw { code: -32603, message: readFileSync(`${HOME}/refuses-${API_KEY}`, 'utf8') };
}

const methods = {
  initialize: () => ({
    protocolVersion: quirks.has('future') ? 9 : 1,
    authMethods: [{ id: 'web', name: 'Web' }],
    agentCapabilities: quirks.has('cannot-resume')
      ? {}
      : { loadSession: true, sessionCapabilities: quirks.has('legacy') ? {} : { resume: {} } },
  }),
  'session/new'(params) {
    if (quirks.has('no-session')) return new Promise(() => {});
    opened = params;
    if (quirks.has('logged-out')) return Promise.reject({ code: -32000, message: 'Authentication required' });
    return { sessionId: quirks.has('sloppy') ? 7 : sessionId, ...settings() };
  },
  'session/load': () => {
    send(say('earlier'));
    return settings();
  },
  'session/resume'(params) {
    if (quirks.has('forgets')) return Promise.reject({ code: -32002, message: 'Resource not found' });
    ({ sessionId } = opened = params);
    return settings();
  },
  'session/set_model': ({ modelId }) => {
    chosen.model = modelId;
    return {};
  },
  'session/set_config_option': ({ configId, value }) => {
    if (quirks.has('keeps-mode') && opened?.prompted) return Promise.reject({ code: -32603, message: 'No' });
    chosen[configId] = value;
    return settings();
  },
  async 'session/prompt'({ prompt: [{ text }] }) {
    if (quirks.has('records'))
      appendFileSync(`${process.env.HOME}/got-${process.env.SLIPWAY_SESSION}`, `\x1b[200~${text}\x1b[201~\r`);
    if (quirks.has('keyed')) checkKey(text);
    if (existsSync(`${process.env.HOME}/api-error`))
      throw { code: -32603, message: readFileSync(`${process.env.HOME}/api-error`, 'utf8') };
    if (quirks.has('keeps-mode')) opened.prompted = true;
    const [word, ...rest] = text.trim().split(' ');
    const result = await (turns[word] ?? (() => send(say(text))))(...rest);
    return { stopReason: result === 'cancelled' ? result : 'end_turn', usage: result?.usage };
  },
};

if (quirks.has('noisy')) process.stdout.write('Welcome!\n{"level":"info"}\n');
if (quirks.has('children'))
  spawn('sh', ['-c', 'trap "" TERM; sleep 100'], { stdio: ['ignore', 'inherit', 'inherit'] });

for await (const text of createInterface({ input: process.stdin })) {
  const { id, method, params, result, error } = JSON.parse(text);
  if (error) process.exit(9);
  else if (method === 'session/cancel') waiting.get('cancel')?.();
  else if (!method) waiting.get(id)?.(result);
  else if (id !== undefined && !quirks.has('mute')) {
    Promise.resolve(methods[method](params)).then(
      (answer) => send({ id, result: answer }),
      (failure) => send({ id, error: failure }),
    );
  }
}
