import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bundleInto, fakeSlack, run, scratch } from '@slipway/testkit';
import { describe, expect, test } from 'vitest';
import { readExample } from '../test/readme.js';

const packages = join(import.meta.dirname, '../../../packages');
const IMPORT = /^import [^;]*;$/gm;

// Vite is the slower, so its ES modules are tried only with the example app.
describe.for([
  ['esbuild', 'cjs'],
  ['esbuild', 'esm'],
  ['vite', 'cjs'],
] as const)('bundled by %s as %s', ([bundler, format]) => {
  async function runBundled(name: string, code: string) {
    const home = scratch();
    // CommonJS has no top-level await. Taking the whole namespace keeps the bundler from leaving any of it out.
    const contents = `${code.match(IMPORT)?.join('\n')}\nimport * as all from '@slipway/${name}'; globalThis.all = all;\n(async () => {${code.replace(IMPORT, '')}})();`;
    return run(home, [
      process.execPath,
      await bundleInto(home, format, { contents, resolveDir: join(packages, name) }, bundler),
    ]);
  }

  test.for(readdirSync(packages))('%s runs the example of its README', async (name) => {
    const { code, result } = readExample(join(packages, name, 'README.md'));
    expect(await runBundled(name, code)).toMatchObject(result);
  });

  test("the Slack bridge connects through its own copy of Slack's SDKs", async () => {
    const slack = await fakeSlack();
    const access = JSON.stringify({
      botToken: slack.botToken,
      appToken: slack.appToken,
      apiUrl: `${slack.origin}/api/`,
      allow: [],
      channels: {},
      stateFolder: 'state',
      attachmentFolder: 'files',
    });
    const code = `import { runSlackBridge } from '@slipway/slack-bridge';
      const onProblem = (source, problem) => source === 'connection' && (console.log(problem ?? 'connected'), process.exit());
      await runSlackBridge({ ...${access}, signal: new AbortController().signal, onProblem });`;
    expect(await runBundled('slack-bridge', code)).toMatchObject({ stdout: 'connected\n', stderr: '' });
  });
});
