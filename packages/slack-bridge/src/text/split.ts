// A section block holds 3,000.
const MOST_CHARS = 2900;
const FENCE = '```';

/** Parts that each fit in a message. It parts at lines where it can, and a code block is closed and opened again. */
export function split(mrkdwn: string, most: number = MOST_CHARS): string[] {
  const parts: string[] = [];
  let inCode = false;
  for (let from = 0; from < mrkdwn.length;) {
    const to = mrkdwn.length - from <= most ? mrkdwn.length : from + findCut(mrkdwn.slice(from, from + most));
    let part: string = (inCode ? `${FENCE}\n` : '') + mrkdwn.slice(from, to).replace(/\n$/, '');
    inCode = part.split(FENCE).length % 2 === 0 && to < mrkdwn.length;
    if (inCode) part += `\n${FENCE}`;
    if (part.replaceAll(FENCE, '').trim()) parts.push(part);
    from = to;
  }
  return parts;
}

function findCut(window: string): number {
  // Not inside a link, an entity, a fence or a surrogate pair.
  const unfinished = /<[^>]*$|&\w{0,4}$|`{1,3}$|[\ud800-\udbff]$/.exec(window)?.index || window.length;
  const whole = window.slice(0, unfinished);
  const breaks = [
    whole.lastIndexOf('\n'),
    whole.replace(/<[^>]*>/g, (link) => '_'.repeat(link.length)).lastIndexOf(' '),
  ];
  return (breaks.find((at) => at > whole.length / 2) ?? whole.length - 1) + 1;
}
