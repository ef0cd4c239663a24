// Hints name commands of the CLI. This table gives each command as data, and in words for someone who has no CLI.

import type { SuggestedFix } from '@slipway/errors';

/** A command's words after `slipway`, what stands for it in a sentence, and its action if it mends something. */
const COMMANDS: readonly (readonly [RegExp, string, SuggestedFix['action']?])[] = [
  [/^login (?<agent>\S+)/, "the agent's login", 'login'],
  [
    /^vars set(?: (?:AGENT|--all|(?<agent>\S+)) (?:NAME$|(?<variable>\S+)))?/,
    'a stored variable',
    'set-variable',
  ],
  [/^explain (?<variable>\S+)/, "the variable's explanation", 'explain-variable'],
  [/^which /, 'the explanation of PATH'],
  [/^start /, 'an agent and a name', 'start-session'],
  [/^restart --stale/, 'a restart of those sessions', 'restart-stale'],
  [/^restart (?<session>\S+)/, 'a restart', 'restart-session'],
  [/^restore(?: (?<session>\S+))?/, 'a restore', 'restore-sessions'],
  [/^rm (?<session>\S+)/, 'a forced removal', 'remove-session'],
  [/^attach (?<session>\S+)/, "the session's terminal", 'attach'],
  [/^interrupt (?<session>\S+)/, 'an interrupt', 'interrupt'],
  [/^queue resume (?<session>\S+)/, 'a resumption of its queue', 'resume-queue'],
  [/^queue rm/, 'a removal of its prompts', 'empty-queue'],
  [/^schedule resume (?<schedule>\S+)/, 'resuming that schedule', 'resume-schedule'],
  [/^doctor sessions --fix/, 'the repair that the check of sessions offers', 'repair-sessions'],
  [/^doctor(?: (?<agent>\S+) --launch)?/, 'the health check', 'run-doctor'],
  [/^daemon (start|install)/, 'a daemon', 'start-daemon'],
  [/^daemon restart/, 'a restart of the daemon', 'restart-daemon'],
  [/^stop /, 'a stop'],
  [/^drift/, 'the report of drift'],
  [/^history/, 'the history'],
  [/^logs/, 'the log'],
  [/^ls/, 'the list of sessions'],
  [/^agents ls/, 'the list of agents'],
  [/^options/, 'the agent itself'],
  [/^(exec|run) /, 'a terminal'],
  [/^slack/, 'the Slack links in preferences'],
];

const FLAGS: Record<string, string> = {
  '--acp': 'the transport "acp"',
  '--approve all': 'the approval policy "all"',
  '--compact-at': 'compactAt',
};
const COMMAND = /`slipway ([^`]+)`/g;

export function fixOf(hint: string): SuggestedFix | undefined {
  for (const [, command = ''] of hint.matchAll(COMMAND)) {
    const [pattern, , action] = findCommand(command) ?? [];
    const subjects = Object.entries(pattern?.exec(command)?.groups ?? {}).filter(([, value]) => value);
    if (action) return { action, ...Object.fromEntries(subjects) } as SuggestedFix;
  }
  return undefined;
}

export function withoutCommands(text: string): string {
  return text
    .replace(/\bRun (?=`slipway)/g, 'Use ')
    .replace(COMMAND, (whole, command: string, at: number, all: string) => {
      const words = findCommand(command)?.[1] ?? whole;
      return /(^|\. )$/.test(all.slice(0, at)) ? words.replace(/^./, (first) => first.toUpperCase()) : words;
    })
    .replace(/--(acp|approve all|compact-at)\b/g, (flag) => FLAGS[flag] ?? flag)
    .replace(/--(now|raw|fresh|ensure|worktree|base|branch|setup)\b/g, 'the option "$1"');
}

const findCommand = (command: string): (typeof COMMANDS)[number] | undefined =>
  COMMANDS.find(([pattern]) => pattern.test(command));
