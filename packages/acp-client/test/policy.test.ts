import { scratch, scriptedAgent } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { connectAgent, findAllowOnce, type AcpSession, type SessionOptions } from '../src/index.js';

async function open(options: SessionOptions, ...quirks: string[]): Promise<AcpSession> {
  const [command = '', ...args] = scriptedAgent(...quirks);
  const { home, env } = scratch();
  const agent = await connectAgent({ command, args, cwd: home, env });
  onTestFinished(() => agent.close());
  return agent.newSession(options);
}

test.for<[SessionOptions, string, string]>([
  [{}, 'auto', 'default'],
  [{ policy: 'ask' }, 'auto', 'default'],
  [{ policy: 'ask' }, 'acceptEdits', 'default'],
  [{ policy: 'reads' }, 'acceptEdits', 'default'],
  [{ policy: 'ask', mode: 'acceptEdits' }, 'auto', 'default'],
  [{ policy: 'all' }, 'auto', 'auto'],
])('with %j, an agent that enters %s ends up in %s', async ([options, entered, final]) => {
  const session = await open(options);
  const notices: string[] = [];
  await session.prompt(`enter ${entered}`, {
    onUpdate: (update) => update.sessionUpdate === 'notice' && notices.push(update.title),
  });
  expect(JSON.parse((await session.prompt('state')).text).mode).toBe(final);
  expect(notices).toEqual(entered === final ? [] : [expect.stringContaining(`the mode ${entered}`)]);
});

test.for([
  ['acceptEdits', 'acceptEdits'],
  ['auto', 'default'],
])('after a person has picked an "always", %s becomes %s', async ([entered, final]) => {
  const session = await open({ policy: 'ask' });
  await session.prompt('ask edit', { onPermission: () => 'allow_always' });
  await session.prompt(`enter ${entered}`);
  expect(JSON.parse((await session.prompt('state')).text).mode).toBe(final);
});

test.for<[SessionOptions, string?]>([
  [{ policy: 'ask', mode: 'auto' }],
  [{ policy: 'none', mode: 'acceptEdits' }],
  [{ policy: 'ask' }, 'always-auto'],
])('a session does not open where its policy cannot hold: %j', async ([options, quirk = '']) => {
  await expect(open(options, quirk)).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: expect.stringContaining('without asking'),
  });
});

test('an agent that stays in a mode that does not ask fails its turn, and gets no further prompt', async () => {
  const session = await open({ policy: 'none' }, 'keeps-mode');
  await expect(session.prompt('enter auto')).rejects.toMatchObject({ code: 'AGENT_ERROR' });
  await expect(session.prompt('hello')).rejects.toMatchObject({ code: 'AGENT_ERROR' });
});

test("at Qwen Code's plan, allowing does not restore the mode before it", () => {
  const options = ['restore_previous', 'proceed_once'].map(
    (optionId) => ({ optionId, name: optionId, kind: 'allow_once' }) as const,
  );
  expect(findAllowOnce(options)?.optionId).toBe('proceed_once');
});
