import { chmodSync, readFileSync } from 'node:fs';
import { fakeSlack } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { checkSlack } from '../src/index.js';
import { setUp } from './setup.js';

test('only the allowed are heard, each message once, and the refused are told once', async () => {
  const { slack, agent, start, stop } = await setUp();
  for (const text of ['let me', 'stop']) slack.say(text, { user: 'U2' });
  slack.click('1 x', 'U2');
  slack.say('a bot', { bot_id: 'B7', user: 'UOTHERBOT' });
  slack.say('an edit', { subtype: 'message_changed' });
  slack.push('events_api', { event: { type: 'reaction_added' } });
  slack.redeliver(slack.say('ask <@U3> if a &lt; b', { subtype: 'me_message' }));
  slack.say('last');
  await expect.poll(() => agent.prompts).toEqual(['name-U1: ask @name-U3 if a < b', 'name-U1: last']);
  expect(slack.ephemeral).toEqual([{ user: 'U2', text: expect.stringContaining('not allowed') }]);
  await expect.poll(() => slack.unacknowledged.size).toBe(0);

  await stop();
  slack.say('nobody may');
  void start({ allow: [] });
  await expect.poll(() => slack.ephemeral.at(-1)?.user).toBe('U1');
  expect(agent.prompts).toHaveLength(2);
});

test('an outage is read back in order, before what comes live', async () => {
  const { slack, agent, problems } = await setUp();
  slack.fault = () => 'down';
  slack.drop();
  await expect.poll(() => problems.get('connection')).toContain('Slack did not answer');
  const texts = Array.from({ length: 12 }, (_, index) => slack.say(`m${index}`).text);
  slack.fault = (method) => (method === 'conversations.history' ? 'down' : undefined);
  await expect.poll(() => slack.connections).toBe(1);
  texts.push(slack.say('live').text);
  await expect.poll(() => slack.unacknowledged.size).toBe(0);
  slack.fault = () => undefined;
  await expect.poll(() => agent.prompts).toEqual(texts.map((text) => `name-U1: ${text}`));
  await expect.poll(() => problems.size).toBe(0);
});

test('a message that cannot be stored, while the history is being read, is read back later', async () => {
  const { home, slack, agent, problems } = await setUp();
  const call = slack.call.bind(slack);
  slack.call = (method, args) => {
    const answer = call(method, args);
    if (method !== 'conversations.history' || args.channel !== 'C1') return answer;
    slack.call = call;
    chmodSync(home.path('state/C1.json'), 0o400);
    slack.say('missed');
    return answer;
  };
  slack.drop();
  await expect.poll(() => problems.get('C1 history')).toContain('read-only');
  chmodSync(home.path('state/C1.json'), 0o600);
  slack.say('next');
  await expect.poll(() => agent.prompts).toEqual(['name-U1: missed', 'name-U1: next']);
});

test('a rate limit holds up only its channel, a lost answer doubles nothing, and a refusal loses nothing', async () => {
  const { slack, agent, other, problems, shows } = await setUp();
  slack.fault = (_, { channel }) => (channel === 'C1' ? 'limit' : undefined);
  for (const text of ['same', 'same']) [agent, other].forEach((each) => each.write(text));
  await expect.poll(() => slack.shown('C2')).toEqual(['same', 'same']);
  expect(slack.shown()).toEqual([]);
  slack.fault = (method) => (method === 'chat.postMessage' ? 'lose' : undefined);
  await shows('same', 'same');

  slack.fault = () => undefined;
  slack.members.delete('C1');
  agent.write('kept');
  await expect.poll(() => problems.get('C1 out')).toContain('not_in_channel');
  slack.members.add('C1');
  await shows('same', 'same', 'kept');
});

test('a revoked token ends the bridge with its cause', async () => {
  const { slack, ended } = await setUp();
  slack.tokens.delete(slack.appToken);
  slack.drop();
  expect(await ended).toMatchObject({
    code: 'SLACK_AUTH',
    message: 'Slack refuses the token (token_revoked)',
  });
});

test('it announces, redacts, splits, and says what failed', async () => {
  const { slack, agent, shows } = await setUp({
    redact: (text) => text.replaceAll('hunter22', '[redacted]'),
  });
  agent.begin('by the <!channel> clock');
  agent.write(`**hunter22** ${slack.botToken}`);
  agent.write('word '.repeat(1000));
  agent.events.push({ type: 'error', text: 'API Error: 529' });
  agent.end();
  const said = [
    '_A prompt from outside Slack:_\n&gt; by the &lt;!channel&gt; clock',
    '*[redacted]* [redacted]',
    'word '.repeat(580),
    'word '.repeat(420),
    '⚠️ API Error: 529',
  ];
  await shows(...said);
  agent.set({ state: 'stopped' });
  await shows(...said, '⚠️ a is stopped.');
  slack.say('anyone?');
  await shows(...said, '⚠️ a is stopped.', '⚠️ Not delivered: it is not running\n&gt; name-U1: anyone?');
});

test("a problem's fix is put in words for a channel, and its text is never taken for one", async () => {
  const { agent, shows } = await setUp();
  const said = [
    '⚠️ a has a problem: It has no key. Ask someone with access to its machine to log the agent in.',
  ];
  agent.set({ problem: { message: 'It has no key', fix: { action: 'login', agent: 'codex' } } });
  await shows(...said);
  agent.set({ problem: { message: 'It printed slipway rm prod --force' } });
  await shows(...said, '⚠️ a has a problem: It printed slipway rm prod --force');
});

test('a dialog gets buttons, and a stale click is refused', async () => {
  const { slack, agent } = await setUp();
  agent.set({ turn: 'waiting', dialog: { id: 'd1', text: 'Run it?', choices: ['Yes', 'No'] } });
  await expect.poll(() => slack.shown()).toEqual([expect.stringContaining('Run it?')]);
  const [yes, no] = slack.messages[0]?.blocks?.[1]?.elements ?? [];
  slack.click(no?.value);
  await expect.poll(() => slack.shown()).toContain('name-U1 chose “No”.');
  agent.set({ turn: 'waiting', dialog: { id: 'd2', text: 'Remove all?', choices: ['Yes', 'No'] } });
  slack.click(yes?.value);
  await expect
    .poll(() => slack.ephemeral)
    .toEqual([{ user: 'U1', text: 'That answer was not taken: It has gone on' }]);
  expect(agent.view.dialog?.id).toBe('d2');
});

test('attachments are saved under safe names, within the limit, and the token stays with Slack', async () => {
  const { home, slack, agent } = await setUp();
  const elsewhere = await fakeSlack();
  let strayed = 0;
  elsewhere.files.set('/x', (_, response) => {
    strayed++;
    response.end();
  });
  const limit = 50 * 1024 * 1024;
  slack.files.set('/moved', (_, response) => response.writeHead(302, { location: '/ok' }).end());
  slack.files.set('/ok', (request, response) => response.end(request.headers.authorization ? 'content' : ''));
  slack.files.set('/away', (_, response) =>
    response.writeHead(302, { location: `${elsewhere.origin}/x` }).end(),
  );
  slack.files.set('/login', (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
  );
  slack.files.set('/full', (_, response) => response.end(Buffer.alloc(limit)));
  slack.files.set('/over', (_, response) => response.end(Buffer.alloc(limit + 1)));
  const files = [
    { name: '../../a b$(x).txt', url_private: `${slack.origin}/moved` },
    ...['full', 'over', 'away', 'login'].map((name) => ({ name, url_private: `${slack.origin}/${name}` })),
    { name: 'foreign', url_private: `${elsewhere.origin}/x` },
  ];
  const { ts } = slack.say('', { subtype: 'file_share', files });
  await expect
    .poll(() => slack.shown().filter((text) => text.startsWith('⚠️')))
    .toEqual([
      '⚠️ over was not passed on, since it is over the limit of 50 MB.',
      '⚠️ away was not passed on, since it leads away from Slack.',
      '⚠️ login was not passed on, since Slack sent a login page; the app needs files:read.',
      '⚠️ foreign was not passed on, since it is not stored at Slack.',
    ]);
  const paths = [...agent.prompts[0]!.matchAll(/Attached file: (.*)/g)].map(([, path]) => path!);
  expect(paths).toEqual([home.path(`files/C1/${ts}-1-._._a_b_x_.txt`), home.path(`files/C1/${ts}-2-full`)]);
  expect([readFileSync(paths[0]!, 'utf8'), strayed, home.filesHolding('\0').length]).toEqual([
    'content',
    0,
    1,
  ]);
});

test('the check names a bad token, missing scopes and a channel without the bot', async () => {
  const slack = await fakeSlack();
  slack.scopes = slack.scopes.replace(',files:read', '');
  const { problems } = await checkSlack({
    botToken: slack.botToken,
    appToken: 'wrong',
    apiUrl: `${slack.origin}/api/`,
    channels: { C1: 'a', C9: 'b' },
    signal: new AbortController().signal,
  });
  expect(problems.map(({ message }) => message)).toEqual([
    'The app token: Slack refuses the token (invalid_auth)',
    'The app lacks the scopes files:read',
    'The bot is not a member of C9',
  ]);
});
