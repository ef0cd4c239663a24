import { execa } from 'execa';
import { planRoute } from '../ssh/command.js';
import { diagnose, noAnswer } from '../ssh/diagnose.js';
import type { Host, RemoteOptions } from '../types.js';

const SCRIPT_MS = 180_000;

/**
 * ssh runs a command with a bare PATH, so this asks a login shell for its own, and adds the folders of Node's
 * version managers. It sets PATH, SLIPWAY_HOME, and `usual`: where a plain ssh command looks for the launcher.
 */
const PRELUDE = String.raw`
say() { printf '\nslipway-fact %s %s\n' "$1" "$2"; }
ask_shell() {
  "${'$'}{SHELL:-/bin/sh}" "$@" -c /usr/bin/env </dev/null 2>/dev/null & asked=$!
  (sleep 8; kill -9 $asked) </dev/null >/dev/null 2>&1 & timer=$!
  wait $asked; kill $timer 2>/dev/null
}
usual=${'$'}{SLIPWAY_HOME:-$HOME/.slipway}
answer=$({ ask_shell -l -i; ask_shell -i; } | grep -a -e '^PATH=' -e '^SLIPWAY_HOME=')
SLIPWAY_HOME=$(printf '%s\n' "$answer" | sed -n 's/^SLIPWAY_HOME=//p' | head -n 1)
export SLIPWAY_HOME="${'$'}{SLIPWAY_HOME:-$usual}"
PATH=$(printf '%s\n' "$answer" | sed -n 's/^PATH=//p' | tr '\n' :)$PATH
for folder in "$HOME"/.nvm/versions/node/*/bin "$HOME"/.local/share/fnm/node-versions/*/installation/bin \
  "$HOME"/.local/share/mise/installs/node/*/bin "$HOME"/.volta/bin "$HOME"/.local/bin /opt/homebrew/bin /usr/local/bin; do
  PATH=$PATH:$folder
done
export PATH
say_launcher() {
  test -x "$SLIPWAY_HOME/bin/slipway" || return
  if [ "$SLIPWAY_HOME" = "$usual" ]; then say launcher usual; else say launcher "$SLIPWAY_HOME/bin/slipway"; fi
}
`;

/** Runs a script in the host's /bin/sh, and gives what it has reported with `say NAME VALUE`. */
export async function runScript(
  host: Host,
  script: string,
  options: RemoteOptions,
): Promise<Map<string, string>> {
  const {
    argv: [file = '', ...args],
    env,
  } = await planRoute(host, options, ['-T'], '/bin/sh');
  const { stdout, stderr, exitCode, timedOut } = await execa(file, args, {
    env,
    extendEnv: false,
    // In braces, the shell has read all of it before any command could read stdin.
    input: `{\n${PRELUDE}\n${script}\nsay done yes\n} </dev/null\n`,
    detached: !options.mayPrompt,
    reject: false,
    timeout: SCRIPT_MS,
    cancelSignal: options.signal,
  });
  options.signal?.throwIfAborted();
  const facts = new Map(
    [...stdout.matchAll(/^slipway-fact (\S+) (.*)$/gm)].map(([, name = '', value = '']) => [name, value]),
  );
  if (facts.has('done')) return facts;
  throw timedOut ? noAnswer(host, SCRIPT_MS) : diagnose(host, exitCode, stderr);
}

/** The host, with the launcher that a script has found there. */
export function withLauncher(host: Host, launcher: string): Host {
  const { launcher: _, ...rest } = host;
  return launcher === 'usual' ? rest : { ...rest, launcher };
}
