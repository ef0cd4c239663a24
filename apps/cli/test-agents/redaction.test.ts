import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

const KEY = 'madeUp0a1b2c3d4e5f6a7b';
const ORDINARY =
  'touch postgresql.conf feat/sk-1234-fix-login-page "Bearer authentication" "post gresham" "http://localhost:3000?user=a@b.com"';

test.for(['--terminal', '--acp'])(
  'with %s, Claude Code asks about a command that is shown whole but for its secrets',
  async (transport, context) => {
    const { home, cli, json, start } = await setUp(
      context,
      'claude',
      transport === '--acp' ? [transport] : ['--', '--permission-mode', 'default'],
    );
    for (const file of ['.bash_profile', '.zshrc'])
      appendFileSync(home.path(file), `\nexport POSTGRES_PASSWORD=postgres MY_TOKEN=${KEY}\n`);
    await start('a');
    const command = `${ORDINARY}; psql postgres://postgres:postgres@db -c ${KEY}`;
    expect(await cli('send', 'a', `#run $(${command})`, '--wait')).toMatchObject({ exitCode: 3 });
    const { dialog } = (await json('ls')).sessions[0];
    // A screen wraps it.
    const pack = (text: string): string => text.replace(/[\s│]/g, '');
    expect(pack(dialog.text)).toContain(
      pack(`${ORDINARY}; psql postgres://postgres:[redacted]@db -c [redacted]`),
    );
  },
);
