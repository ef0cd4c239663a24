import { strict as assert } from 'node:assert';
import { CLI, finish, inScratchHome, race, type Figure } from './measure.js';

const PROGRAMS = [
  'claude',
  'claude-agent-acp',
  'codex',
  'codex-acp',
  'gemini',
  'opencode',
  'goose',
  'amp',
  'amp-acp',
  'copilot',
  'cursor-agent',
  'pi',
  'pi-acp',
  'qwen',
];
const AGENTS = ['claude', 'codex', 'gemini', 'opencode', 'goose', 'amp', 'copilot', 'cursor', 'pi', 'qwen'];

const FILES = {
  '.zshrc': 'export PATH=~/bin:$PATH\n',
  ...Object.fromEntries(
    PROGRAMS.map((name) => [
      `bin/${name}`,
      `#!/bin/sh\nsleep 1\necho '{"loggedIn":true} 1.0.0 1 credential'\n`,
    ]),
  ),
};

export function benchDoctor(): Promise<Figure[]> {
  return inScratchHome(FILES, async (options) => {
    const pass = async (ids: string[]): Promise<void> => {
      const { checks } = JSON.parse(
        await finish([process.execPath, CLI, 'doctor', '--json', ...ids], options),
      ) as { checks: { durationMs: number }[] };
      assert.equal(checks.filter(({ durationMs }) => durationMs >= 1000).length, ids.length);
    };
    return [
      {
        name: 'doctor over ten agents / over the slowest one',
        ...(await race(
          5,
          () => pass(AGENTS),
          () => pass(['opencode']),
        )),
        limit: 1.5,
      },
    ];
  });
}
