import { agentHome, modelServer, run, slipway } from '@slipway/testkit';
import { expect, type TestContext } from 'vitest';

export const AGENTS = ['claude', 'codex', 'gemini', 'opencode', 'copilot', 'qwen', 'pi'];

/** What makes each ask before a command in its terminal. */
export const ASK_FLAGS: Record<string, string[]> = {
  claude: ['--', '--permission-mode', 'default'],
  opencode: ['--terminal', '--env', 'OPENCODE_PERMISSION={"bash":"ask"}'],
  qwen: ['--', '--approval-mode', 'default'],
};

/** What each reply of the mock spends, besides one token of output. */
const SPENT = { tokens: 10, cached: 100 };

/** pi never asks, so over ACP it starts only when all is approved. */
export const policyFor = (agent: string): string[] => (agent === 'pi' ? ['--approve', 'all'] : []);

/**
 * A home with the real agents, and a mock that answers the last `#word` of a prompt with `re:word`.
 * `#hold…` waits for `release`, and `#word $(command)` has the agent run that command. `#call $(json)` calls any tool.
 */
export async function setUp(context: TestContext, agent: string, startFlags: readonly string[] = []) {
  const held: (() => void)[] = [];
  const model = await modelServer(async ({ prompt, afterTool, tools }) => {
    const [, word = 'none', command] = [...prompt.matchAll(/#([a-z]\w+)(?: \$\((.*?)\))?/g)].at(-1) ?? [];
    if (word.startsWith('hold') && tools.length > 0) await new Promise<void>((resolve) => held.push(resolve));
    if (!command || tools.length === 0)
      return { text: `re:${afterTool && word === 'none' ? 'tool' : word}`, ...SPENT };
    return word === 'call' ? { tool: JSON.parse(command) } : { command, ...SPENT };
  });
  const home = agentHome(context, model.url);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  // An agent's requests for a title or a summary have no tools.
  const turns = () => model.requests.filter(({ sideReply, tools }) => !sideReply && tools.length > 0);
  return {
    home,
    model,
    cli,
    json,
    asked: (text: string): boolean => turns().some(({ prompt }) => prompt.includes(text)),
    lastHistory: (): string => turns().at(-1)?.history ?? '',
    start: async (name: string, ...flags: string[]) =>
      expect(await cli('start', agent, '--name', name, ...flags, ...startFlags)).toMatchObject({
        exitCode: 0,
      }),
    /** The reply, and any complaint. */
    async ask(name: string, text: string): Promise<string> {
      const { stdout, stderr } = await cli('send', name, text, '--wait', '--timeout', '60s');
      return stdout + stderr;
    },
    tmux: (...args: string[]) => run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), ...args]),
    release: (): void => held.splice(0).forEach((resolve) => resolve()),
  };
}
