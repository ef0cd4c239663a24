// The settings that a form can change, as texts. A list has one item on each line.
import type { SessionSettings } from '@slipway/client/settings';

export interface Field {
  readonly key: keyof SessionSettings;
  readonly label: string;
  readonly example: string;
  readonly kind?: 'list' | 'number';
}

export const AGENT_FIELDS: readonly Field[] = [
  { key: 'model', label: 'Model', example: "the agent's default" },
  { key: 'mode', label: 'Mode', example: "the agent's default" },
  { key: 'effort', label: 'Effort', example: "the agent's default" },
  { key: 'mcp', label: 'MCP servers', example: 'the path of an .mcp.json' },
  { key: 'allow', label: 'Allow, one rule on each line', example: 'such as run:npm test', kind: 'list' },
  { key: 'deny', label: 'Deny, one rule on each line', example: 'such as edit:.env', kind: 'list' },
];

export const TURN_FIELDS: readonly Field[] = [
  { key: 'maxTime', label: 'Time for a turn', example: 'such as 30m' },
  { key: 'maxTokens', label: 'Tokens for a turn', example: 'such as 2m' },
  { key: 'dailyTokens', label: 'Tokens for a day', example: 'such as 20m' },
  { key: 'dialogTimeout', label: 'Deny a dialog after', example: 'such as 10m' },
  { key: 'check', label: 'Check after each turn', example: 'such as npm test' },
  { key: 'tries', label: 'Tries to pass the check', example: '1', kind: 'number' },
  { key: 'compactAt', label: 'Compact at', example: 'such as 70%' },
  { key: 'fallback', label: 'Fallback agents, one on each line', example: 'such as codex', kind: 'list' },
];

export const toText = (value?: string | number | readonly string[]): string =>
  [value ?? []].flat().join('\n');

export function fromText(key: string, text: string): unknown {
  const { kind } = [...AGENT_FIELDS, ...TURN_FIELDS].find((field) => field.key === key) ?? {};
  const trimmed = text.trim();
  if (!trimmed) return undefined;
  if (kind === 'list') return trimmed.split(key === 'fallback' ? /[\s,]+/ : /\s*\n\s*/);
  return kind === 'number' && /^\d+$/.test(trimmed) ? Number(trimmed) : trimmed;
}
