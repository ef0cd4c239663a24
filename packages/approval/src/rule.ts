import { SlipwayError } from '@slipway/errors';
import { readCommand } from './command.js';

export class RuleError extends SlipwayError<'INVALID_INPUT'> {
  override readonly name = 'RuleError';
}

export type Rule = { readonly text: string } & (
  | { readonly kind: 'run'; readonly words: readonly string[] }
  | { readonly kind: 'edit' | 'read' | 'fetch'; readonly pattern?: string }
  | { readonly kind: 'mcp'; readonly server: string; readonly tool?: string }
);

const FORMS =
  'A rule is run:WORDS, edit, edit:GLOB, read, read:GLOB, fetch, fetch:HOST, mcp:SERVER or mcp:SERVER/TOOL.';

export function parseRule(given: string): Rule {
  const text = given.trim();
  const [, kind = '', rest] = /^(\w+)(?:\s*:\s*(.*))?$/s.exec(text) ?? [];
  const refuse = (why: string): never => {
    throw new RuleError('INVALID_INPUT', `"${text}" is no rule: ${why}`, FORMS);
  };
  if (rest === '') return refuse('nothing follows its colon');
  if (kind === 'edit' || kind === 'read') return { text, kind, pattern: rest };
  if (kind === 'fetch')
    return /[/:\s]/.test(rest ?? '')
      ? refuse('it takes a host alone, such as example.com')
      : { text, kind, pattern: rest?.toLowerCase() };
  if (kind !== 'run' && kind !== 'mcp') return refuse('its kind is unknown');
  if (rest === undefined) return refuse(`it must name ${kind === 'run' ? 'a command' : 'a server'}`);
  if (kind === 'mcp') {
    const [, server, tool] = /^([^/*\s]+)(?:\/([^/*\s]+))?$/.exec(rest) ?? [];
    return server ? { text, kind, server, tool } : refuse('it takes whole names');
  }
  // As the first command of a list, since what a wrapper such as sudo runs follows it there.
  const [command, ...others] = readCommand(rest);
  const isOne =
    command?.kind === 'run' &&
    command.isExact &&
    !command.hasGlob &&
    others.every((other) => other.kind === 'run' && !other.isExact);
  return isOne
    ? { text, kind, words: command.words }
    : refuse('it takes the first words of one command, with no patterns or variables');
}
