import leven from 'leven';

/** The candidate that `typed` is most likely a slip for. */
export function closest(typed: string, candidates: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 100);
  const [best] = candidates
    .map((candidate) => ({ candidate, distance: leven(word, candidate.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance);
  if (best && best.distance <= (word.length > 3 ? 2 : 1)) return best.candidate;
  return candidates.find((candidate) => word.split(/[-_ ]/).includes(candidate));
}
