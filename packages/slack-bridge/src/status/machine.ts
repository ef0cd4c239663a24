// Pure: `reduce` notes what has happened, and `nextEffect` gives the one step that brings Slack closer to it.
// Every step can be repeated, so a process may die anywhere.
import type { StatusMethod } from '../types.js';
import { enqueue } from './outbox.js';
import type { Display, DisplayEvent, Effect } from './types.js';

// Slack lets a status expire after two minutes.
const RENEW_MS = 60_000;

export function reduce(state: Display, event: DisplayEvent): Display {
  switch (event.type) {
    case 'say':
      return { ...state, outbox: enqueue(state.outbox, event.post) };
    case 'began':
      return { ...state, ended: undefined };
    case 'ended':
      return { ...endTurn(state), ended: true };
    case 'turn-observed':
      if (event.turn !== 'working') return { ...endTurn(state), ended: undefined };
      return state.ended || state.turn ? state : { ...state, turn: {} };
    case 'relayed':
      return { ...state, root: event.ts };
    case 'restarted':
      return { ...state, ended: undefined, shown: state.shown && { ...state.shown, renewAt: 0 } };
    case 'trying':
      return trying(state, event.effect);
    case 'done':
      return done(state, event);
  }
}

/** `id` is for a new 👀. */
export function nextEffect(
  state: Display,
  { now, method, id }: { now: number; method: StatusMethod; id: string },
): Effect | undefined {
  const { outbox, turn, eyes, shown } = state;
  const [next] = outbox;
  const eyesMustGo = eyes !== undefined && (turn?.anchor !== eyes || next?.kind === 'reply');
  const anchor = eyesMustGo && turn?.anchor === eyes ? undefined : turn?.anchor;

  if (shown && (shown.ts !== anchor || shown.method !== method))
    return { type: 'clear', ts: shown.ts, method: shown.method };
  if (eyesMustGo) return { type: 'delete', ts: eyes };
  // The second test is for a clock that was set back.
  const isDue = !shown || shown.renewAt <= now || shown.renewAt > now + RENEW_MS;
  if (anchor && isDue && (next?.kind !== 'reply' || shown)) return { type: 'set', ts: anchor, method };

  const needsEyes =
    turn && !anchor && !next?.tried && !outbox.some(({ kind }) => kind === 'reply' || kind === 'eyes');
  if (needsEyes) return { type: 'post', post: { id, kind: 'eyes', text: '👀' } };
  return (
    next && {
      type: 'post',
      post: next.kind === 'tool' && !next.tried ? { ...next, thread: state.root } : next,
    }
  );
}

function endTurn(state: Display): Display {
  const outbox = state.outbox.map((post) => (post.past ? post : { ...post, past: true }));
  return { ...state, outbox, turn: undefined };
}

function trying(state: Display, effect: Effect): Display {
  if (effect.type === 'set') return { ...state, shown: { ts: effect.ts, method: effect.method, renewAt: 0 } };
  if (effect.type !== 'post') return state;
  return {
    ...state,
    outbox: [{ ...effect.post, tried: true }, ...state.outbox.filter(({ id }) => id !== effect.post.id)],
  };
}

function done(state: Display, { effect, now, ts }: Extract<DisplayEvent, { type: 'done' }>): Display {
  switch (effect.type) {
    case 'clear':
      return { ...state, shown: undefined };
    case 'set':
      return { ...state, shown: { ts: effect.ts, method: effect.method, renewAt: now + RENEW_MS } };
    case 'delete':
      return { ...state, eyes: undefined, turn: state.turn?.anchor === effect.ts ? {} : state.turn };
    case 'post':
      return posted(state, effect.post.id, ts);
  }
}

function posted(state: Display, id: string, ts?: string): Display {
  const { kind, past } = state.outbox.find((post) => post.id === id) ?? {};
  const rest = { ...state, outbox: state.outbox.filter((post) => post.id !== id) };
  if (!ts) return rest;
  const carries = kind === 'eyes' || (kind === 'reply' && !past);
  return {
    ...rest,
    last: ts,
    turn: state.turn && carries ? { anchor: ts } : state.turn,
    eyes: kind === 'eyes' ? ts : state.eyes,
    root: kind === 'reply' ? ts : state.root,
    // Slack clears the status when the app posts in its thread.
    shown: state.shown && { ...state.shown, renewAt: 0 },
  };
}
