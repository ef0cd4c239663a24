import { need, run, shellHome } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createShellEnvCache, shellEnvSync, traceVariable } from '../src/index.js';

const CONFIG = '[env]\nMARK = "yes"\n';

test.for([
  ['zsh', '.zshrc', (mise: string) => `eval "$(${mise} activate zsh)"`],
  ['bash', '.bashrc', (mise: string) => `eval "$(${mise} activate bash)"`],
  ['fish', '.config/fish/config.fish', (mise: string) => `${mise} activate fish | source`],
] as const)(
  'in %s, an untrusted mise.toml is a warning until it is trusted',
  async ([shell, rc, activate], context) => {
    const mise = need(context, 'mise');
    const home = shellHome(context, shell, {
      [rc]: activate(mise),
      '.config/mise/config.toml': '[settings]\noffline = true\n',
      'app/mise.toml': CONFIG,
      'app/src/.keep': '',
    });
    const options = { env: home.env, cwd: home.path('app/src') };
    const cache = createShellEnvCache();
    const file = home.path('app/mise.toml');
    const warnings = [
      { code: 'MISE_UNTRUSTED', message: `mise has not loaded ${file}, which is not trusted` },
    ];

    const untraced = await cache.get(options);
    expect(untraced.warnings).toMatchObject(warnings);
    expect(untraced.env).not.toHaveProperty('MARK');
    if (shell === 'zsh') {
      expect(shellEnvSync(options).warnings).toMatchObject(warnings);
      const { why } = await traceVariable('MARK', { ...options, untraced });
      expect(why).toMatchObject({ file, line: 2, hint: expect.stringContaining('mise trust') });
    }

    await run(home, [mise, 'trust', file]);
    expect(await cache.get(options)).toMatchObject({ env: { MARK: 'yes' }, warnings: [] });
  },
);
