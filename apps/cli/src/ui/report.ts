import type { CheckResult, Progress } from '@slipway/doctor';
import stringWidth from 'fast-string-width';
import { formatCommand } from '@slipway/exec-line';
import { isRich, oneLine, paint, printable, type Style } from './style.js';

const MARKS: Record<CheckResult['status'], [Style, string]> = {
  pass: ['green', '✓'],
  warn: ['yellow', '!'],
  fail: ['red', '✗'],
  error: ['red', '?'],
  skip: ['dim', '-'],
};

export function renderReport(results: readonly CheckResult[], verbose: boolean): string[] {
  const width = Math.max(...results.map(({ title }) => stringWidth(title)));
  const rich = isRich(process.stdout);
  const indent = ' '.repeat(rich ? 4 : 8);

  const lines = results.flatMap(({ id, status, title, summary, details = [], advice = [], fix, raw }) => {
    const [style, symbol] = MARKS[status];
    const quiet = !verbose && (status === 'skip' || status === 'pass');
    const head = `${title}${' '.repeat(width - stringWidth(title))}  ${oneLine(summary)}${quiet && status === 'skip' && fix?.command ? `: ${formatCommand(fix.command)}` : ''}`;
    const command = fix && (fix.command ? formatCommand(fix.command) : fix.description);
    const body = [
      ...(quiet && status === 'skip' ? [] : details.map((text) => paint('dim', oneLine(text)))),
      ...(quiet ? [] : advice.map((text) => `${paint('cyan', '→')} ${oneLine(text)}`)),
      ...(!quiet && command && !advice.some((text) => text.includes(command))
        ? [`${paint('cyan', 'fix:')} ${oneLine(command)}`]
        : []),
      ...(status === 'pass' && fix
        ? [paint('dim', `\`slipway doctor ${id} --fix\` offers: ${oneLine(fix.description)}`)]
        : []),
      ...(verbose && raw
        ? printable(raw)
            .split('\n')
            .map((text) => paint('dim', `| ${text}`))
        : []),
    ];
    return [
      `${rich ? paint(style, symbol) : status.padEnd(5)} ${status === 'skip' ? paint('dim', head) : head}`,
      ...body.map((text) => indent + text),
    ];
  });

  const counts = Object.keys(MARKS).flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 ? [`${count} ${status}`] : [];
  });
  const fixable = results.some(({ fix, status }) => fix && status !== 'skip' && status !== 'pass');
  return [...lines, '', counts.join(', ') + (fixable ? '. `slipway doctor --fix` offers the fixes.' : '')];
}

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

/** One line on stderr that says which checks are still running. It starts with the first event, and only at a terminal. */
export function showProgress(): { onProgress(progress: Progress): void; stop(): void } {
  const pending = new Map<string, string>();
  let total = 0;
  let frame = 0;
  let timer: NodeJS.Timeout | undefined;

  function draw(): void {
    const text = `${total - pending.size}/${total} Checking ${[...pending.values()].join(', ')}`.slice(
      0,
      (process.stderr.columns || 80) - 3,
    );
    process.stderr.write(
      `\r${paint('cyan', FRAMES.charAt(frame++ % FRAMES.length), process.stderr)} ${text}\x1b[K`,
    );
  }

  return {
    onProgress(progress) {
      if (progress.type === 'finished') pending.delete(progress.id);
      if (progress.type !== 'planned' || !isRich(process.stderr)) return;
      for (const { id, title } of progress.checks) pending.set(id, title);
      total = pending.size;
      timer = setInterval(draw, 80);
      draw();
    },
    stop() {
      if (timer) process.stderr.write('\r\x1b[K');
      clearInterval(timer);
    },
  };
}
