import type { Wording } from '../steps.js';

/** Each step in words for someone who has no `slipway` command. */
export const plainWording: Wording = {
  login: () => "the agent's login",
  'set-variable': () => 'a stored variable',
  'explain-variable': () => "the variable's explanation",
  'start-session': () => 'an agent and a name',
  'restart-session': ({ fresh }) => (fresh ? 'a restart with a new conversation' : 'a restart'),
  'restart-stale': () => 'a restart of those sessions',
  'restore-sessions': () => 'a restore',
  'remove-session': () => 'a forced removal',
  attach: () => "the session's terminal",
  interrupt: () => 'an interrupt',
  'resume-queue': () => 'a resumption of its queue',
  'empty-queue': () => 'a removal of its prompts',
  'resend-prompts': () => 'a resend',
  'resume-schedule': () => 'resuming that schedule',
  'repair-sessions': () => 'the repair that the check of sessions offers',
  'run-doctor': () => 'the health check',
  'start-daemon': () => 'a daemon',
  'restart-daemon': () => 'a restart of the daemon',

  'set-option': ({ option, value }) => {
    if (option === 'acp') return 'the transport "acp"';
    if (option === 'approve' && value) return `the approval policy "${value}"`;
    return `the option "${option}"${value ? ` with "${value}"` : ''}`;
  },
  'stop-session': () => 'a stop',
  'run-agent': () => 'a terminal',
  'run-command': () => 'a terminal',
  'list-sessions': () => 'the list of sessions',
  'list-agents': () => 'the list of agents',
  'list-agent-options': () => 'the agent itself',
  'show-logs': () => 'the log',
  'show-history': () => 'the history',
  'show-drift': () => 'the report of drift',
  'show-check-output': () => "the check's output",
  'locate-program': () => 'the explanation of PATH',
  'empty-trash': () => 'the repair that the check of the trash offers',
  'repair-launcher': () => 'the repair that the check of the launcher offers',
  'install-daemon': () => 'a service that keeps one running',
  'run-daemon': () => 'a daemon in the foreground',
  'open-page': () => 'a new link to the page',
  'install-on-host': () => 'an installation on that host',
  'link-slack': () => 'the Slack links in preferences',
  'unlink-slack': () => 'the Slack links in preferences',
};
