import { fakeGitHubApp, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { mintInstallationToken, renewGitToken, type RenewalOptions } from '../src/renewal/index.js';

test("an app's installation is found from the address, and a repository's token is for that alone", async () => {
  const { url, privateKey, minted } = await fakeGitHubApp();
  const mint = (path: string, more = {}) =>
    mintInstallationToken({ url: url + path, appId: 7, privateKey, ...more });
  expect(await mint('')).toMatchObject({ token: 'made-up-minted-1' });
  await mint('/acme', { privateKey: ` ${privateKey.replaceAll('\n', '\\n')}` });
  await mint('/acme/app.git', { privateKey: privateKey.replaceAll('\n', '\r\n') });
  expect(minted).toEqual([{}, {}, { repositories: ['app'] }]);
  await expect(mint('/other')).rejects.toThrow('is not installed there');
  await expect(mint('', { appId: 8 })).rejects.toThrow('HTTP 401');
  await expect(mint('', { privateKey: 'made-up' })).rejects.toThrow('cannot be read');
});

test('a token is fetched only when it is needed, and a locked password manager is not asked in a loop', async () => {
  const home = scratch();
  const answers: string[] = [];
  let fetches = 0;
  const ask = (refused?: string, expires?: number) =>
    renewGitToken({
      env: { SLIPWAY_GIT_TOKEN_A: expires ? 'expiring' : 'old', SLIPWAY_GIT_EXPIRES_A: String(expires) },
      id: 'A',
      refused,
      folder: home.home,
      cacheEnv: home.env,
      fetch: (async () => ({
        token: answers[fetches++] ?? (await Promise.reject(new Error('locked'))),
      })) satisfies RenewalOptions['fetch'],
    });
  answers.push('made-up-new');
  expect([await ask(), await ask('another'), fetches]).toEqual([{ token: 'old' }, { token: 'old' }, 0]);
  await Promise.all([ask('old'), ask('old')]);
  expect([await ask(), fetches, home.filesHolding('made-up-new')]).toEqual([{ token: 'made-up-new' }, 1, []]);

  expect(await ask(undefined, Date.now() + 60_000)).toEqual({
    token: 'expiring',
    problem: expect.stringContaining('locked'),
  });
  for (let round = 0; round < 5; round++) await ask(undefined, Date.now() + 60_000);
  expect(fetches).toBe(3);
});
