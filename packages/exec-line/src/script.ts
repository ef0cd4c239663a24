import { buildLine, freePrefix, validate } from './line.js';
import { quote } from './quote.js';

/**
 * A `/bin/sh` script that, started with an empty environment, becomes a program with exactly `env`.
 * It holds the values, so send it through a pipe. A script that is cut short runs nothing.
 * @throws {ExecLineError}
 */
export function execScript({
  argv,
  cwd,
  env,
}: {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}): string {
  const set = Object.entries(env).filter((pair): pair is [string, string] => pair[1] !== undefined);
  validate(argv, new Map(set));
  const unset = ['PWD', 'OLDPWD', 'SHLVL', '_'].filter((name) => env[name] === undefined);
  const { commands, seeds } = buildLine({ argv, cwd, set, unset, prefix: freePrefix(Object.keys(env)) });
  const sown = Object.entries(seeds).map(([name, value]) => `export ${name}=${quote(value)}`);
  return ['{', ...sown, ...commands, '}\n'].join('\n');
}
