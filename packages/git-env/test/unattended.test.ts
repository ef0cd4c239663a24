import { existsSync } from 'node:fs';
import { commit, git, inTerminal, need, run, scratch, startSshd, type Scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { buildGitLayer } from '../src/index.js';

/** Runs programs with the layer, under a real terminal that nobody types into: a prompt would hang the test. */
async function openTerminal(context: TestContext, home: Scratch, given: Record<string, string> = {}) {
  const { env } = await buildGitLayer({
    layers: [{ name: 'given', vars: { ...home.env, ...given } }],
    cwd: home.home,
    scriptFolder: home.path('scripts'),
    unattended: true,
  });
  return async (...argv: string[]) => {
    const terminal = inTerminal(context, home, argv, { env });
    return { status: await terminal.exited, screen: terminal.screen() };
  };
}

test('over ssh, git works with a usable key, and neither asks nor sends a password otherwise', async (context) => {
  const home = scratch();
  await commit(home, 'origin');
  const sshd = await startSshd(context, home);
  const locked = home.write('locked', home.read('sshd/user'));
  await run(home, ['ssh-keygen', '-p', '-a', '1', '-N', 'made-up', '-f', locked]);
  const faults = { unknown: 'UserKnownHostsFile /dev/null', locked: `IdentityFile ${locked}` };
  const hosts = [sshd.host('good'), sshd.host('via-good', 'ProxyJump good')];
  for (const [name, setting] of Object.entries(faults))
    hosts.push(sshd.host(name, setting), sshd.host(`via-${name}`, `ProxyJump ${name}`));
  await git(
    home,
    '',
    'config',
    '--global',
    'core.sshCommand',
    `ssh -F ${home.write('config', hosts.join(''))}`,
  );

  const unattended = await openTerminal(context, home);
  for (const host of ['good', 'via-good', 'unknown', 'locked', 'via-unknown', 'via-locked']) {
    const status = host.endsWith('good') ? 0 : 128;
    expect([host, (await unattended('git', 'clone', `${host}:origin`, host)).status]).toEqual([host, status]);
    expect([host, (await unattended('git', '-C', 'good', 'fetch', `${host}:origin`)).status]).toEqual([
      host,
      status,
    ]);
  }
  expect(sshd.log()).not.toMatch(/Failed (password|none)/);
});

test('editors, pagers and a locked gpg key do not wait', async (context) => {
  const gpg = need(context, 'gpg');
  const home = scratch();
  context.onTestFinished(async () => {
    await run(home, ['gpgconf', '--kill', 'gpg-agent']);
  });
  home.write(
    '.gnupg/gpg-agent.conf',
    `s2k-count 65536\ndefault-cache-ttl 0\npinentry-program ${home.script('pinentry', 'touch "$0.asked"; sleep 100')}\n`,
  );
  await run(home, [
    gpg,
    '--batch',
    '--pinentry-mode',
    'loopback',
    '--passphrase',
    'made-up',
    '--quick-generate-key',
    'Test <test@example.invalid>',
    'ed25519',
  ]);
  await commit(home, 'app');
  home.write(
    '.gitconfig',
    '[user]\nname = Test\nemail = test@example.invalid\nsigningkey = Test\n[core]\neditor = sleep 100; :\npager = sleep 100\n[sequence]\neditor = sleep 100; :',
  );

  const unattended = await openTerminal(context, home, { GPG_TTY: '/dev/tty' });
  const script =
    'cd app && git log && git commit --amend && git rebase -i --root && echo fine && git commit --amend -S';
  expect(await unattended('sh', '-c', script)).toMatchObject({
    status: 128,
    screen: expect.stringMatching(/fine\n[^]*gpg failed to sign/),
  });
  expect(existsSync(home.path('pinentry.asked'))).toBe(false);
});
