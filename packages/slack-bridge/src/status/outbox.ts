// The order of the posts that wait. A channel takes about one a second, which an agent easily outruns.
import type { Post } from './types.js';

const MOST_MERGED = 2900;
// Up to this many wait only for a moment, and are best read in the order in which they were written.
const MOST_IN_ORDER = 5;

/** The lower goes first. */
const rankOf = ({ isDialog, kind, tried }: Post): number =>
  tried ? 0 : isDialog ? 1 : kind === 'notice' ? 2 : 3;

/** In a backlog, dialogs and notices go first, and posts of one kind are joined. */
export function enqueue(outbox: readonly Post[], post: Post): Post[] {
  const isBehind = outbox.length > MOST_IN_ORDER;
  const sorted = isBehind ? outbox.toSorted((a, b) => rankOf(a) - rankOf(b)) : outbox;
  const place = isBehind ? sorted.findLastIndex((other) => rankOf(other) <= rankOf(post)) + 1 : sorted.length;

  // Tools go in a thread, so in a backlog they do not stand between two replies.
  const neighbours = sorted.slice(Math.max(0, place - (isBehind ? 2 : 1)), place);
  const earlier = neighbours.findLast(({ kind }) => kind === post.kind);
  const text = `${earlier?.text}${post.kind === 'tool' ? '\n' : '\n\n'}${post.text}`;
  const canJoin = earlier && !earlier.tried && !earlier.isDialog && !earlier.buttons && !post.isDialog;
  return canJoin && (isBehind || post.kind === 'tool') && text.length <= MOST_MERGED
    ? sorted.map((other) => (other === earlier ? { ...post, id: earlier.id, text } : other))
    : sorted.toSpliced(place, 0, post);
}
