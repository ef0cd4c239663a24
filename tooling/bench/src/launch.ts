import { strict as assert } from 'node:assert';
import { fileURLToPath } from 'node:url';
import { shellEnv } from '@slipway/shell-env';
import { CLI, finish, inScratchHome, race, type Figure } from './measure.js';

const PEER = fileURLToPath(new URL('peer-exec.mjs', import.meta.url));

// A near-empty .zshrc is the hardest case: a slow one would add the same time to both sides.
const FILES = {
  '.zshrc': 'export MARK=yes\n',
  '.slipway/preferences.json': JSON.stringify({
    'agent-env-vars': { claude: [{ name: 'ANTHROPIC_API_KEY', value: 'made-up' }] },
  }),
};

export function benchLaunch(): Promise<Figure[]> {
  return inScratchHome(FILES, async (options) => {
    const printMark = async (...script: string[]): Promise<void> =>
      assert.equal(await finish([process.execPath, ...script, 'printenv', 'MARK'], options), 'yes\n');
    const exec = await race(
      40,
      () => printMark(CLI, 'exec', '--agent', 'claude', '--'),
      () => printMark(PEER),
    );
    const probe = await race(
      200,
      async () => assert.equal((await shellEnv(options)).env.MARK, 'yes'),
      () => finish(['/bin/zsh', '-ilc', 'env -0'], options),
    );
    return [
      { name: "slipway exec / a script on npm's shell-env", ...exec, limit: 0.9 },
      { name: "the probe / zsh -ilc 'env -0'", ...probe, limit: 1.2 },
    ];
  });
}
