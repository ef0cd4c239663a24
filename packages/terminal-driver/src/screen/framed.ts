/** The text in the frame that stands just above the last line that matches `footer`. */
export function findFramedAbove(screen: string, footer: RegExp): string | undefined {
  // Without a side panel's text.
  const lines = screen.split('\n').map((line) => line.replace(/ {8,}\S.*/, '').trim());
  const above = lines.slice(
    0,
    Math.max(
      0,
      lines.findLastIndex((line) => footer.test(line)),
    ),
  );
  const end = above.findLastIndex(Boolean) + 1;
  const start = above.slice(0, end).findLastIndex((line) => !line.startsWith('┃')) + 1;
  return (
    above
      .slice(start, end)
      .map((line) => line.slice(1).trim())
      .join(' ')
      .trim() || undefined
  );
}
