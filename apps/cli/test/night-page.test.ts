// Follows docs/night.md as a reader would, with scripted agents in place of Claude Code and Codex.
import { readFileSync } from 'node:fs';
import { CLI, commit, need, run, scratch, scriptedAgent, slipway, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';

const PROMPT = 'Mend the failing tests, and commit';
const page = readFileSync(new URL('../../../docs/night.md', import.meta.url), 'utf8');
const quote = (words: string[]): string => words.map((word) => `'${word}'`).join(' ');

/** A zone in which it is about noon, so that neither the schedule's hour nor midnight comes during the test. */
function zoneAtNoon(): string {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

function setUpHome(): Scratch {
  const home = scratch({ '.bash_profile': 'PATH=~/bin:$PATH' });
  home.script('bin/slipway', `exec ${quote(CLI)} "$@"`);
  // The tests fail once, and then pass.
  home.script(
    'bin/npm',
    'echo "$1 $PWD" >> ~/npm-runs; test $1 = ci || test -e ~/mended || { touch ~/mended; echo 1 failing; exit 1; }',
  );
  // Its requests are reworded into ones that the page's rules are about.
  const agent = home.script(
    'agent',
    String.raw`${quote(scriptedAgent('keyed'))} | sed -u "s|echo x; the end|npm test|; s|echo xx; the end|git push|; s|\"notes\"|\"$PWD/notes\"|"`,
  );
  home.preferences({
    agents: { claude: { acp: [agent] }, codex: { acp: [agent] } },
    'agent-env-vars': {
      claude: [{ name: 'API_KEY', value: 'made-up-claude' }],
      codex: [{ name: 'API_KEY', value: 'made-up-codex' }],
    },
  });
  return home;
}

test('the commands of "A night without you" do what the page says', async (context) => {
  need(context, 'tmux');
  const home = setUpHome();
  const cwd = await commit(home, 'src/app');
  const worktree = home.path('.slipway/worktrees/night');
  const env = { PATH: `${home.path('bin')}:${home.env.PATH}`, TZ: zoneAtNoon() };
  const sections = page.split(/^## \d\. /m).slice(1);

  /** Runs the commands of the page's next section, and gives what they print. */
  async function follow(title: string): Promise<string> {
    const section = sections.shift() ?? '';
    expect(section.split('\n')[0]).toBe(title);
    const script = [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');
    const { stdout, stderr, exitCode } = await run(home, ['sh', '-ec', script], { cwd, env });
    expect(exitCode, `${title}: ${stdout}${stderr}`).toBe(0);
    return stdout;
  }
  const answerTo = async (request: string): Promise<string> =>
    (await slipway(home, ['send', 'night', `ask ${request}`, '--wait'])).stdout.trim();

  expect(await follow('A schedule')).toMatch(/Scheduled mend\. Next: \S+ 03:00/);
  expect(home.read('npm-runs')).toBe(`ci ${worktree}\n`);

  await follow('Rules');
  const [edit, runTests, push] = ['edit 1', 'execute 1', 'execute 2'];
  expect(await Promise.all([edit, runTests, push].map(answerTo))).toEqual([
    'allow_once',
    'allow_once',
    'reject_once',
  ]);

  await follow('Limits');
  await follow('A check');
  expect(await follow('A fallback')).toMatch(/pass +Fallbacks/);

  home.write('refuses-made-up-claude', '429 usage limit, try again in 2 hours');
  await follow('A rehearsal');
  const turns = home.read('turns-night').split('\0').slice(3, -1);
  expect(turns).toEqual([
    `made-up-claude ${PROMPT}`,
    expect.stringMatching(new RegExp(`^made-up-codex You take over.*${PROMPT}$`, 's')),
    expect.stringMatching(/^made-up-codex .*`npm test`.*1 failing/s),
  ]);
  expect(home.read('npm-runs')).toBe(`ci ${worktree}\ntest ${worktree}\ntest ${worktree}\n`);

  await commit(home, '.slipway/worktrees/night', 'the-mending');
  const report = await follow("The morning's report");
  for (const line of [
    /Denied \(by policy\): git push/,
    /night has moved from claude to codex \(limit/,
    /schedule:mend +ended/,
    /The check passed at try 2/,
    /^night +4 /m,
    /^\w+ the-mending$/m,
    /No prompt has failed/,
  ])
    expect(report).toMatch(line);
  const crew = home.read('src/app/crew.yaml');
  for (const setting of ['approve: none', 'maxTime: 30m', 'maxTokens: 2m', 'dailyTokens: 20m', 'tries: 3'])
    expect(crew).toContain(setting);
  expect(sections).toEqual([]);
});
