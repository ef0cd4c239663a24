import { run, scratch, startKeyring } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { forgetUnused, storeInKeychain } from '../src/index.js';

const VALUE = `made-up "é" $(exit) \\`;

test('the Secret Service keeps a value until no command names it', async (context) => {
  const home = scratch();
  const env = { ...home.env, ...(await startKeyring(context, home)) };
  const command = await storeInKeychain('API_KEY', VALUE, { env });
  const print = async () => (await run(home, ['/bin/sh', '-c', command], { env })).stdout;
  await forgetUnused([command, 'rm -r /'], [`${command} | tr -d x`], async () => ({ env }));
  expect([await print(), home.filesHolding('made-up')]).toEqual([VALUE, []]);
  expect([await forgetUnused([command], [], async () => ({ env })), await print()]).toEqual([[], '']);
});

test("macOS's security gets the value on stdin, and a failure says what to use instead", async () => {
  const home = scratch();
  const env = { ...home.env, PATH: home.path('bin') };
  await expect(storeInKeychain('A', VALUE, { env })).rejects.toMatchObject({
    code: 'NO_KEYCHAIN',
    hint: expect.stringContaining('pass'),
  });
  home.script(
    'bin/security',
    `echo "$*" >> ~/argv; case $1 in -i) /bin/cat > ~/stdin ;; find-*) printf abc ;; esac`,
  );
  expect(await storeInKeychain('A', 'abc', { env })).toMatch(
    /^security find-generic-password -s slipway -a A-\w+ -w$/,
  );
  expect([home.read('stdin'), home.read('argv').includes('616263')]).toEqual([
    expect.stringMatching(/ -X 616263\n$/),
    false,
  ]);
  await expect(storeInKeychain('A', 'other', { env })).rejects.toThrow('does not print it as it was');
});
