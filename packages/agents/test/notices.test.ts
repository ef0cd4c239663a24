import { expect, test } from 'vitest';
import { createCatalog, type NoticeTools } from '../src/index.js';

const quiet = (agent: string, files: Record<string, unknown>, tools: Partial<NoticeTools> = {}) =>
  createCatalog()
    .get(agent)
    .terminal?.avoidNotices?.({
      env: {},
      cwd: '/repo/app',
      args: [],
      configFolder: '/config',
      readConfig: (file) => files[file],
      findRepositories: () => ['/repo'],
      ...tools,
    });

const mode = (defaultMode: string) => ({ permissions: { defaultMode } });

test("claude's own mode is named again, but never over a project's or an argument's", () => {
  const user = { '/config/settings.json': mode('acceptEdits') };
  expect(quiet('claude', user)?.args).toEqual(['--settings', JSON.stringify(mode('acceptEdits'))]);
  expect(quiet('claude', {})?.args).toEqual([]);
  for (const file of ['/repo/app/.claude/settings.json', '/repo/.claude/settings.local.json'])
    expect(quiet('claude', { ...user, [file]: mode('plan') })?.args).toEqual([]);
  for (const args of [['--settings', 'mine.json'], ['--setting-sources=project']])
    expect(quiet('claude', user, { args })?.args).toEqual([]);
});

test('claude offers no summary, unless the user has said when it should', () => {
  const name = 'CLAUDE_CODE_RESUME_THRESHOLD_MINUTES';
  expect(quiet('claude', {})?.vars).toHaveProperty(name);
  expect(quiet('claude', {}, { env: { CLAUDE_CODE_RESUME_TOKEN_THRESHOLD: '1' } })?.vars).not.toHaveProperty(
    name,
  );
});

test("codex's offers are kept away, unless the user has a setting for them", () => {
  const models = [
    { slug: 'old-5.5', upgrade: { model: 'new' } },
    { slug: 'new', upgrade: null },
  ];
  expect(
    quiet('codex', { '/config/models_cache.json': { models } })?.args.filter((word) => word !== '-c'),
  ).toEqual([
    'check_for_update_on_startup=false',
    'notice.hide_rate_limit_model_nudge=true',
    expect.stringMatching(/^notice\.model_migrations=\{.*,"old-5\.5"="new"\}$/),
  ]);
  const args = ['-c', 'notice.hide_rate_limit_model_nudge=false', '-c', 'notice.model_migrations={}'];
  expect(
    quiet('codex', { '/config/config.toml': { check_for_update_on_startup: true } }, { args })?.args,
  ).toEqual([]);
});
