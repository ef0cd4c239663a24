import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runModule, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';

const packages = fileURLToPath(new URL('../../../packages', import.meta.url));

test.for(readdirSync(packages))(
  "the first example in %s's README prints what its comments say",
  async (name) => {
    const [, code = ''] =
      /```js\n(.*?)```/s.exec(readFileSync(`${packages}/${name}/README.md`, 'utf8')) ?? [];
    const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
    expect(expected).not.toEqual([]);

    const home = scratch();
    mkdirSync(home.path('node_modules/@slipway'), { recursive: true });
    symlinkSync(`${packages}/${name}`, home.path('node_modules/@slipway', name));
    expect(await runModule(home, code)).toMatchObject({ stdout: expected.join(''), stderr: '', exitCode: 0 });
  },
);
