// What sessions do is tested in their own package. The tests here are of flags, exit statuses, words and JSON.
import { need, scratch, slipway, type Running, type Scratch } from '@slipway/testkit';
import type { TestContext } from 'vitest';

export interface SessionHome {
  readonly home: Scratch;
  readonly expect: TestContext['expect'];
  /** Takes the words of `line`, and then `more` as they are. */
  cli(line: string, ...more: string[]): Running;
  out(line: string, ...more: string[]): Promise<string>;
  json<T = Record<string, unknown>>(line: string, ...more: string[]): Promise<T>;
}

/** For a concurrent test, which must use this `expect`. */
export function sessionHome(context: TestContext, preferences: object): SessionHome {
  need(context, 'tmux');
  const home = scratch({}, undefined, context.onTestFinished);
  home.preferences(preferences);
  const cli: SessionHome['cli'] = (line, ...more) => slipway(home, [...line.split(' '), ...more]);
  return {
    home,
    expect: context.expect,
    cli,
    out: async (line, ...more) => (await cli(line, ...more)).stdout,
    json: async (line, ...more) => JSON.parse((await cli(`${line} --json`, ...more)).stdout),
  };
}
