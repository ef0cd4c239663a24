import type { Env } from '@slipway/env-layers';
import { quote } from '@slipway/exec-line';

const BATCH = '-oBatchMode=yes';

/** Holds the GIT_SSH_COMMAND that was worked out for one folder, so that a launch in another does not take it for the user's. */
const DERIVED = 'SLIPWAY_GIT_SSH_COMMAND';

const WORD = /^\s*((?:[^\s'"\\;&|<>()`]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+)(?=\s|$)/;
const QUOTED = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs;

/** The ssh command that git takes, where `configured` is its core.sshCommand. */
export function chooseSsh(env: Env, configured: string | undefined): string {
  const sources = [ownCommand(env), configured, env.GIT_SSH && quote(env.GIT_SSH)];
  return sources.find((value) => value?.trim()) ?? 'ssh';
}

/**
 * BatchMode for any repository, with git's choice of command and key left as it is. So `script` goes into GIT_SSH,
 * the one source that core.sshCommand outranks. What this does not reach, SSH_ASKPASS keeps from asking.
 */
export function planSsh(env: Env, script: string | undefined): Record<string, string | null> {
  const own = ownCommand(env);
  if (own) return { GIT_SSH_COMMAND: addBatchMode(own) ?? own };
  const vars = { GIT_SSH_COMMAND: null, [DERIVED]: null };
  // It may be the script of an enclosing launch.
  const program = env.GIT_SSH?.endsWith('/batch/ssh') ? env.SLIPWAY_SSH : env.GIT_SSH;
  if (!script || (program && !addBatchMode(quote(program)))) return vars;
  return { ...vars, GIT_SSH: script, SLIPWAY_SSH: program || null };
}

/** BatchMode with no script, which takes the folder's command and so is right only for that folder. */
export function planSshForFolder(env: Env, configured: string | undefined): Record<string, string | null> {
  const own = ownCommand(env);
  const edited = addBatchMode(chooseSsh(env, configured));
  if (!edited) return { GIT_SSH_COMMAND: own ?? null };
  return { GIT_SSH_COMMAND: edited, [DERIVED]: own ? null : edited };
}

function ownCommand(env: Env): string | undefined {
  return env.GIT_SSH_COMMAND?.trim() && env.GIT_SSH_COMMAND !== env[DERIVED]
    ? env.GIT_SSH_COMMAND
    : undefined;
}

/** A direct OpenSSH call with the option right after the program, since ssh takes an option's first value. */
export function addBatchMode(command: string): string | undefined {
  const [head, word] = WORD.exec(command) ?? [];
  if (!head || !word || /^\w+=/.test(word) || !/(^|[\\/])ssh(\.exe)?$/.test(word.replace(/['"]/g, '')))
    return undefined;
  const rest = command.slice(head.length).trimEnd();
  if (/[;|\n'"]|(?<![<>])&/.test(rest.replace(QUOTED, ''))) return undefined;
  return `${rest} `.startsWith(` ${BATCH} `) ? word + rest : `${word} ${BATCH}${rest}`;
}
