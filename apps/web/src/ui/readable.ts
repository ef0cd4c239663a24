// What agents and libraries have written for a terminal, put as a person would read it.
import { formatTime } from './time.js';

const ISO_TIME = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d| UTC)/g;

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function findMessage(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const { message } = value as { message?: unknown };
  return typeof message === 'string' ? message : Object.values(value).map(findMessage).find(Boolean);
}

/** With local times, and in place of an API's JSON its message. */
export function toReadable(text: string): string {
  return text
    .replace(/\{.*\}/s, (json) => findMessage(parse(json)) ?? json)
    .replace(ISO_TIME, (time) => formatTime(time.replace(' UTC', 'Z').replace(' ', 'T')));
}

/** A tool's input, with a line for each field if it is JSON. */
export function toFields(text: string): string {
  const value = /^\s*\{/.test(text) ? parse(text) : undefined;
  return value ? listFields(value, '').join('\n') : text;
}

function listFields(value: unknown, path: string): string[] {
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => listFields(inner, path ? `${path}.${key}` : key))
    : [`${path}: ${String(value)}`];
}

export const formatCount = (count: number): string =>
  count.toLocaleString(undefined, { notation: 'compact', maximumFractionDigits: 1 });

export const formatCost = (dollars: number): string =>
  dollars > 0 && dollars < 0.005 ? 'under $0.01' : `$${dollars.toFixed(2)}`;

export function describeSource(source = ''): string {
  const known: Record<string, string> = {
    page: 'this page',
    cli: 'the command line',
    api: 'a program',
    resend: 'a resend',
    agent: 'the agent itself',
    slack: 'Slack',
  };
  return known[source] ?? source.replace(/^(schedule|session):/, 'the $1 ');
}
