import { expect } from 'vitest';
import { need } from './programs.js';
import { shellHome } from './shells.js';
import cases from './startup-files.json' with { type: 'json' };

/** Start-up files that break other tools, and what a launch through them must have. */
export interface StartupCase {
  id: string;
  shell: string;
  linkAs?: string;
  files: Record<string, string>;
  /** Inherited, beside HOME, SHELL and PATH. */
  env?: Record<string, string>;
  cwd?: string;
  withinMs?: number;
  expect: {
    vars: Record<string, string>;
    absent?: string[];
    pathStartsWith?: string;
    pathHas?: string;
    warns?: boolean;
  };
}

export const STARTUP_CASES: StartupCase[] = cases as unknown as StartupCase[];

type Launch = (
  home: ReturnType<typeof shellHome>,
  cwd: string,
) => Promise<{ env: Readonly<Record<string, string>>; warned: boolean }>;

export async function checkStartupCase(
  context: Parameters<typeof need>[0],
  item: StartupCase,
  launch: Launch,
): Promise<void> {
  const text = Object.values(item.files).join('\n');
  for (const program of ['fish', 'tmux', 'direnv']) if (text.includes(program)) need(context, program);
  const home = shellHome(context, item.shell, item.files, item.linkAs);

  const began = performance.now();
  const { env, warned } = await launch(
    { ...home, env: { ...home.env, ...item.env } },
    home.path(item.cwd ?? ''),
  );
  // Not a measure of speed: these limits tell an answer from a wait for the deadline or for `sleep 15`.
  expect(performance.now() - began).toBeLessThan(item.withinMs ?? 10_000);

  const { vars, absent = [], pathStartsWith, pathHas, warns = false } = item.expect;
  const folders = env.PATH?.split(':') ?? [];
  expect(env).toMatchObject(vars);
  expect(absent.filter((name) => name in env)).toEqual([]);
  if (pathStartsWith) expect(folders[0]).toBe(pathStartsWith.replace('~', home.home));
  if (pathHas) expect(folders).toContain(pathHas);
  expect(warned).toBe(warns);
}
