import type { Turn, UsageGroup } from '@slipway/sessions';
import type { OnHost } from './lists.js';
import { counted } from './session.js';
import { oneLine, paint } from './style.js';
import { columns } from './table.js';

const compact = (count: number): string =>
  count.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 }).toLowerCase();
const dollars = (cost: number): string => (cost < 0.01 ? '<$0.01' : `$${cost.toFixed(2)}`);
const tokensOf = ({ tokens }: Pick<Turn, 'tokens'>): number =>
  tokens ? tokens.input + tokens.output + tokens.cached : 0;

/** Such as "1.2m tokens, $3.40". Empty where nothing was reported. */
export function describeSpending(turns: readonly Pick<Turn, 'tokens' | 'cost'>[]): string {
  const tokens = turns.reduce((sum, turn) => sum + tokensOf(turn), 0);
  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  return [tokens > 0 && `${compact(tokens)} tokens`, cost > 0 && dollars(cost)].filter(Boolean).join(', ');
}

export function renderUsage(groups: readonly OnHost<UsageGroup>[], by = 'session'): string[] {
  if (groups.length === 0) return [];
  const hasHosts = groups.some(({ host }) => host);
  const [header = '', ...rows] = columns([
    [...(hasHosts ? ['HOST'] : []), by.toUpperCase(), 'TURNS', 'INPUT', 'OUTPUT', 'CACHED', 'COST', ''],
    ...groups.map(({ host = '', name, turns, tokens, cost, unreported }) => [
      ...(hasHosts ? [host] : []),
      oneLine(name),
      String(turns),
      ...(tokens
        ? [tokens.input, tokens.output, tokens.cached].map((count) => (count ? compact(count) : '-'))
        : ['not reported', '', '']),
      cost ? dollars(cost) : 'not reported',
      tokens && unreported ? `${counted(unreported, 'turn')} reported no tokens` : '',
    ]),
  ]);
  return [paint('dim', header), ...rows];
}

/** The night in one line. */
export function summariseTurns(turns: readonly OnHost<Turn>[]): string {
  const outcomes = new Map<string, number>();
  for (const { outcome } of turns) outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  const sessions = new Set(turns.map(({ host, session }) => `${host} ${session}`)).size;
  const denials = turns.reduce((sum, { denied = [] }) => sum + denied.length, 0);
  const checks = turns.filter(({ check }) => check?.passed).length;
  const parts = [
    [...outcomes]
      .sort((a, b) => b[1] - a[1])
      .map(([outcome, count]) => `${count} ${outcome}`)
      .join(', '),
    checks > 0 && `${counted(checks, 'check')} passed`,
    denials > 0 && `${counted(denials, 'request')} denied`,
    describeSpending(turns) || 'no spending reported',
  ];
  return `${counted(turns.length, 'turn')} in ${counted(sessions, 'session')}: ${parts.filter(Boolean).join('; ')}.`;
}
