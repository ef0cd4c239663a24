import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundleInto, connectHomes, scratch, type Scratch } from '@slipway/testkit';
import type { TestContext } from 'vitest';

// In place of the CLI, with this package's serving side from source. A request's arguments are the program to run.
const STAND_IN = `
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { serveRequest, takeRequest } from './serve/index.js';

const [node, file, command, , id] = process.argv;
const socketFolder = process.env.HOME + '/run';
if (command === 'doctor') {
  const bin = process.env.SLIPWAY_HOME + '/bin';
  mkdirSync(bin, { recursive: true });
  writeFileSync(bin + '/slipway', \`#!/bin/sh\\nexec "\${node}" "\${file}" "$@"\`, { mode: 0o700 });
} else if (id === undefined)
  serveRequest({ self: [node, file], version: '9.9.9', socketFolder, graceMs: 200, signal: new AbortController().signal });
else
  takeRequest(id, socketFolder).then(({ args: [program, ...args] }) => {
    // As the CLI, which leaves a signal to the program.
    process.on('SIGTERM', () => {});
    process.exitCode = spawnSync(program, args, { stdio: 'inherit' }).status ?? 1;
  });
`;

let bundled: Promise<string> | undefined;

/** Writes the stand-in to the folder `build`, and gives the command that runs it. */
async function writeBuild(home: Scratch): Promise<string[]> {
  const resolveDir = fileURLToPath(new URL('../src', import.meta.url));
  bundled ??= bundleInto(home, 'cjs', { contents: STAND_IN, resolveDir }).then((file) =>
    readFileSync(file, 'utf8'),
  );
  return [process.execPath, home.write('build/slipway.cjs', await bundled)];
}

export const hostOf = (name: string) => ({ name, ssh: name });

/** A host called `far`, behind a real sshd on loopback, with the stand-in as its launcher. */
export async function setUpHost(context: TestContext, there: Scratch = scratch()) {
  const here = scratch();
  const link = await connectHomes(context, here, 'far', there);
  const self = await writeBuild(there);
  there.script('.slipway/bin/slipway', `exec ${self.join(' ')} "$@"`);
  const options = { env: here.env, socketFolder: here.path('run') };
  const addHost = (name: string, setting: string) =>
    here.write('ssh-config', here.read('ssh-config') + link.sshd.host(name, setting));
  return { ...link, here, there, self, options, addHost, far: hostOf('far') };
}
