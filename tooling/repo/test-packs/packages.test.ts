import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { scratch } from '@slipway/testkit';
import { execa } from 'execa';
import { publint } from 'publint';
import { beforeAll, expect, test } from 'vitest';
import { checkExample } from '../test/readme.js';
import { checkCli, npm, ROOT } from './workspace.js';

const tarballs: Record<string, string> = {};

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'slipway-packs-'));
  await execa(
    'pnpm',
    ['--filter', './packages/*', '--filter', '@slipway/cli', 'pack', '--pack-destination', folder],
    { cwd: ROOT },
  );
  for (const file of readdirSync(folder))
    tarballs[file.replace(/^slipway-(.*?)-\d.*/, '@slipway/$1')] = join(folder, file);
  return () => rmSync(folder, { recursive: true });
}, 120_000);

/** Nested, so that a package finds only what it declares. */
async function install(name: string) {
  const { [`@slipway/${name}`]: tarball = '', ...others } = tarballs;
  const packed = new Uint8Array(readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: packed.buffer }, level: 'warning' });
  expect(messages).toEqual([]);
  const overrides = Object.fromEntries(Object.entries(others).map(([id, file]) => [id, `file:${file}`]));
  const home = scratch({ 'package.json': JSON.stringify({ overrides }) });
  await npm(home.home, 'install', tarball, '--install-strategy=nested');
  expect(home.read(`node_modules/@slipway/${name}/LICENSE`)).toContain('MIT');
  return { home, packed };
}

test.for(readdirSync(join(ROOT, 'packages')))(
  '%s has its types, installs alone, and runs its example',
  async (name) => {
    const { home, packed } = await install(name);
    const analysis = await checkPackage(createPackageFromTarballData(packed));
    const problems = analysis.types && analysis.problems.filter(({ kind }) => kind !== 'CJSResolvesToESM');
    expect(problems).toEqual([]);
    await checkExample(home, name);
  },
);

test('the CLI runs from its tarball, with no other package', async () => {
  const { home } = await install('cli');
  expect(readdirSync(home.path('node_modules/@slipway/cli'))).not.toContain('node_modules');
  await checkCli(home, home.path('node_modules/.bin/slipway'));
});
