import { DAEMON_FORMAT, locateHome, type Home } from '@slipway/home';
import { scratch, type Scratch } from '@slipway/testkit';

// What this package needs of a daemon: a port, a record, and a socket that answers. Its first argument is its format.
const DAEMON = `
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
const [format, , , , asked = '0'] = process.argv.slice(2);
const run = process.env.SLIPWAY_HOME + '/run';
const network = createServer().listen(Number(asked), '127.0.0.1', () => {
  const url = 'http://127.0.0.1:' + network.address().port;
  const data = { pid: process.pid, version: '0.0.0', url, startedAt: '', format: Number(format), port: Number(asked) };
  mkdirSync(run, { recursive: true });
  appendFileSync(process.env.HOME + '/starts', format + '\\n');
  writeFileSync(process.env.HOME + '/env', JSON.stringify(process.env));
  writeFileSync(run + '/daemon.json', JSON.stringify({ version: 1, data }));
  rmSync(run + '/daemon.sock', { force: true });
  const problems = [{ source: 'slack', message: 'no token' }];
  createServer((_, response) => response.end(JSON.stringify({ problems }))).listen(run + '/daemon.sock');
});
network.on('error', () => { console.error('slipway: error: Cannot listen on port ' + asked); process.exit(1); });
`;

// As systemctl: a start runs the unit's command.
const SYSTEMCTL = `echo "$*" >> "$HOME/systemctl-calls"
case $2 in start | enable)
  eval "$(sed -n 's/^ExecStart=//p' "$HOME"/.config/systemd/user/*.service)" > /dev/null 2>&1 &
esac`;

interface StandIn {
  readonly folder: Scratch;
  readonly env: Record<string, string>;
  readonly home: Home;
  readonly self: string[];
  readonly older: string[];
  /** The format of each daemon that has started. */
  readonly starts: () => number[];
}

/** A home with a stand-in for the CLI of this release and of an older one, and one for systemctl. */
export function setUp(): StandIn {
  const folder = scratch();
  folder.script('bin/systemctl', `cd "$HOME"\n${SYSTEMCTL}`);
  const env = { ...folder.env, PATH: `${folder.path('bin')}:/usr/bin:/bin` };
  const program = [process.execPath, folder.write('daemon.mjs', DAEMON)];
  return {
    folder,
    env,
    home: locateHome(env),
    self: [...program, String(DAEMON_FORMAT)],
    older: [...program, String(DAEMON_FORMAT - 1)],
    starts: (): number[] => folder.read('starts').trim().split('\n').map(Number),
  };
}
