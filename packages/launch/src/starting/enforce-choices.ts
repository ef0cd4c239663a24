// A row holds against the agent's own settings, or nothing starts.
import { basename } from 'node:path';
import type { Agent, ChoiceTools, Enforcement } from '@slipway/agents';
import { LaunchError } from '../error.js';
import { findRepositories } from '../folders/folders.js';
import { listFolder, parseJson, readAgentConfig } from '../layers/agent-files.js';

/** Asks the agent's entry what it takes, for one way to start it. */
export type Enforcer = (start?: Pick<ChoiceTools, 'acp' | 'args'>) => Enforcement;

export function createEnforcer(
  agent: Agent | undefined,
  launch: Pick<ChoiceTools, 'env' | 'cwd' | 'chosen'>,
): Enforcer {
  const files = new Map<string, unknown>();
  const readConfig = (file: string): unknown => {
    if (!files.has(file)) files.set(file, readAgentConfig(file));
    return files.get(file);
  };
  const tools = {
    ...launch,
    readConfig,
    parseJson,
    listFolder,
    findRepositories: () => findRepositories(launch.cwd),
  };
  return (start = { acp: false, args: [] }) =>
    (launch.chosen.size > 0 && agent?.enforceChoices?.({ ...tools, ...start })) || {};
}

export function startsWith(argv: readonly string[], command: readonly string[] = []): boolean {
  return (
    command.length > 0 &&
    command.every((word, index) =>
      index === 0 ? basename(word) === basename(argv[0] ?? '') : word === argv[index],
    )
  );
}

/**
 * `argv` with the flags that make the rows hold. A program that is not the agent's is left alone.
 * @throws {LaunchError} if a row cannot hold.
 */
export function enforceChoices(
  agent: Agent | undefined,
  argv: readonly string[],
  enforce: Enforcer,
  laterArgs: readonly string[] = [],
): string[] {
  const starts = (command?: readonly string[]): boolean => startsWith(argv, command);
  const acp = starts(agent?.acp);
  const command = acp ? agent?.acp : agent?.command;
  if (!agent || !command || !starts(command)) return [...argv];

  const { args = [], conflicts = [] } = enforce({ acp, args: [...argv.slice(1), ...laterArgs] });
  if (conflicts.length > 0) {
    const advice = [...new Set(conflicts.map((conflict) => `${conflict.advice}.`))].join(' ');
    const unset = conflicts.some(({ setByFile }) => setByFile)
      ? ''
      : `, or unset it for ${agent.id} if it is shared`;
    throw new LaunchError(
      'ROW_NOT_USED',
      conflicts
        .map(({ variable, reason }) => `${agent.name} would not use your ${variable}: ${reason}`)
        .join('\n'),
      `It does not start until that is mended. ${advice} Or remove that row${unset}.`,
    );
  }
  return argv.toSpliced(command.length, 0, ...args);
}
