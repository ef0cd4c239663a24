import { expect, test } from 'vitest';
import { createCatalog, findIgnoredAcpArgument, withoutConversation } from '../src/index.js';

const ID = '0199a213-81c0-7800-8aa1-bbab2a035a53';

test.for([
  ['claude', `--resume ${ID} --disallowedTools Bash`, '--disallowedTools Bash'],
  ['claude', `--model big --resume=${ID} --fork-session`, '--model big'],
  ['gemini', '-r latest --sandbox', '--sandbox'],
  ['codex', `resume ${ID} -c model=big`, '-c model=big'],
  ['codex', `-m big resume -s read-only ${ID}`, '-m big -s read-only'],
  ['codex', 'fork --last -m big', '-m big'],
  ['opencode', '-s ses_1 --agent plan', '--agent plan'],
  ['pi', '--continue --no-session', '--no-session'],
])('%s: `%s` without its conversation is `%s`', ([agent = '', args = '', rest]) => {
  expect(withoutConversation(createCatalog().get(agent), args.split(' ')).join(' ')).toBe(rest);
});

test('an adapter ignores the arguments of its agent, however it is started', () => {
  const catalog = createCatalog(
    new Map([
      ['work', { extends: 'claude', acp: ['npx', '@agentclientprotocol/claude-agent-acp'] }],
      ['wrapped', { extends: 'claude', acp: ['/opt/own-bridge'] }],
    ]),
  );
  const ignoring = catalog.agents.filter((agent) => findIgnoredAcpArgument(agent, ['--model', 'big']));
  expect(ignoring.map(({ id }) => id)).toEqual(['claude', 'codex', 'amp', 'pi', 'work']);
  expect(findIgnoredAcpArgument(catalog.get('claude'), ['--cli', 'auth', 'login'])).toBeUndefined();
});
