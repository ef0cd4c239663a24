// The one place in the libraries that spells commands and flags of the CLI.
import type { Wording } from '../steps.js';

// People paste these into a shell, and a folder may hold any character.
const quote = (word: string): string =>
  /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

function command(...words: (string | false | undefined)[]): string {
  return `\`slipway ${words.flatMap((word) => (word ? quote(word) : [])).join(' ')}\``;
}

/** Each step as a command of `slipway`. */
export const cliWording: Wording = {
  login: ({ agent }) => command('login', agent),
  'set-variable': ({ agent = 'AGENT', allAgents, variable = 'NAME', folder }) =>
    command('vars', 'set', allAgents ? '--all' : agent, variable, folder && '--folder', folder),
  'explain-variable': ({ variable }) => command('explain', variable),
  'start-session': ({ agent = 'AGENT', session = 'NAME' }) => command('start', agent, '--name', session),
  'restart-session': ({ session, fresh, whenIdle }) =>
    command('restart', session, fresh && '--fresh', whenIdle && '--when-idle'),
  'restart-stale': () => command('restart', '--stale', '--when-idle'),
  'restore-sessions': ({ session }) => command('restore', session),
  'remove-session': ({ session }) => command('rm', session, '--force'),
  attach: ({ session }) => command('attach', session),
  interrupt: ({ session }) => command('interrupt', session),
  'resume-queue': ({ session }) => command('queue', 'resume', session),
  'empty-queue': ({ session }) => command('queue', 'rm', session),
  'resend-prompts': ({ session, prompts = ['--failed'] }) => command('resend', session, ...prompts),
  'resume-schedule': ({ schedule }) => command('schedule', 'resume', schedule),
  'repair-sessions': () => command('doctor', 'sessions', '--fix'),
  'run-doctor': ({ agent, checks = [] }) => command('doctor', ...checks, agent, agent && '--launch'),
  'start-daemon': () => command('daemon', 'start'),
  'restart-daemon': () => command('daemon', 'restart'),

  'set-option': ({ option, value }) =>
    `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}${value ? ` ${quote(value)}` : ''}`,
  'stop-session': ({ session = 'NAME' }) => command('stop', session),
  'run-agent': ({ agent }) => command('run', agent),
  'run-command': ({ session }) => command('exec', '--session', session, '--', 'COMMAND'),
  'list-sessions': () => command('ls'),
  'list-agents': () => command('agents', 'ls'),
  'list-agent-options': ({ agent }) => command('options', agent),
  'show-logs': ({ session }) => command('logs', session),
  'show-history': ({ session, failed }) => command('history', session, failed && '--failed'),
  'show-drift': ({ session }) => command('drift', session),
  'show-check-output': () => command('doctor', '--verbose'),
  'locate-program': ({ program }) => command('which', program),
  'empty-trash': () => command('doctor', 'trash', '--fix'),
  'repair-launcher': () => command('doctor', 'launcher', '--fix'),
  'install-daemon': () => command('daemon', 'install'),
  'run-daemon': () => command('daemon', 'run'),
  'open-page': () => command('ui'),
  'install-on-host': ({ host }) => command('hosts', 'install', host),
  'link-slack': () => command('slack', 'link', 'CHANNEL', 'SESSION'),
  'unlink-slack': () => command('slack', 'unlink'),
};
