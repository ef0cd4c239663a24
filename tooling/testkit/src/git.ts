import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { run } from './run.js';
import type { Scratch } from './scratch.js';

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.invalid',
  'init.defaultBranch=main',
  'protocol.file.allow=always',
  'maintenance.auto=false',
].flatMap((item) => ['-c', item]);

async function runIn(home: Scratch, folder: string, argv: string[]): Promise<string> {
  const { stdout, stderr, exitCode } = await run(home, argv, { cwd: home.path(folder) });
  if (exitCode !== 0) throw new Error(stderr);
  return stdout.trim();
}

/** Runs git in a folder of the home, and gives its trimmed stdout. A failure throws. */
export function git(home: Scratch, folder: string, ...args: string[]): Promise<string> {
  return runIn(home, folder, ['git', ...SETTINGS, ...args]);
}

/** Commits a file, making the repository if there is none yet. */
export async function commit(home: Scratch, folder: string, file = 'README'): Promise<string> {
  home.write(`${folder}/${file}`, file);
  // In one script, since a shell starts a process for a fraction of what it costs the test runner.
  const script = 'set -e; test -e .git || git "$@" init; git "$@" add -- "$0"; git "$@" commit -m "$0"';
  await runIn(home, folder, ['/bin/sh', '-c', script, file, ...SETTINGS]);
  return home.path(folder);
}

/** Serves the home's repositories on loopback, at `url/<folder>`, to the one `user:password` given. */
export async function gitServer(
  home: Scratch,
  accepted: string | (() => string),
): Promise<{ url: string; received: string[] }> {
  const received: string[] = [];
  const server = createServer((request, response) => {
    const sent =
      request.headers.authorization &&
      Buffer.from(request.headers.authorization.slice(6), 'base64').toString();
    if (sent && !received.includes(sent)) received.push(sent);
    if (sent !== (typeof accepted === 'string' ? accepted : accepted()))
      return void response.writeHead(401, { 'www-authenticate': 'Basic realm="test"' }).end();

    // Git's plain protocol: files, and a list of refs.
    const [, folder = '', file = ''] =
      /^\/(.*?)(?:\.git)?\/((?:info|objects)\/[^?]*|HEAD)/.exec(request.url ?? '') ?? [];
    const send = (): unknown =>
      createReadStream(home.path(folder, '.git', file))
        .on('error', () => response.writeHead(404).end())
        .pipe(response);
    if (file === 'info/refs') void git(home, folder, 'update-server-info').then(send, send);
    else send();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received };
}
