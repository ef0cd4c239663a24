import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { lastingNodePath } from '@slipway/subprocess';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { ensureLauncher, inspectLauncher, locateHome, writeLauncher } from '../src/index.js';

test("the launcher takes Homebrew's lasting path, and is written again when its Node is gone", async () => {
  const folder = scratch();
  const home = locateHome(folder.env);
  const inCellar = folder.script('brew/Cellar/node@22/22.1.0/bin/node', '');
  const [cli, otherNode] = [folder.write('cli.js', ''), folder.script('other/node', '')];
  mkdirSync(folder.path('brew/opt'));
  symlinkSync('../Cellar/node@22/22.1.0', folder.path('brew/opt/node@22'));
  const self = [lastingNodePath(inCellar), cli];
  expect(self[0]).toBe(folder.path('brew/opt/node@22/bin/node'));

  const after = async (node: string) => {
    await writeLauncher(home, [node, cli]);
    await ensureLauncher(home, self);
    return inspectLauncher(home, self);
  };
  expect([await after(inCellar), await after(otherNode)]).toEqual(['current', 'different']);
  rmSync(otherNode);
  expect(await after(otherNode)).toBe('current');
});
