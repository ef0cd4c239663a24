import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { client } from '../daemon/api.js';

// A request's limit is 256 kB, and JSON can make a character six times as long.
const INPUT_PIECE = /[^]{1,20000}/gu;

/** Shows a job or a session in `element`, until it ends or the signal aborts. */
export async function attachTerminal(
  element: HTMLElement,
  target: { job: string } | { session: string },
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  const terminal = openEmulator(element, signal);
  const size = (): { columns: number; rows: number } => ({ columns: terminal.cols, rows: terminal.rows });
  const opening = Promise.withResolvers<string>();

  // One request at a time, so that keys arrive in order. If one fails the stream has ended too, which is reported.
  let sent: Promise<unknown> = opening.promise;
  function send(input: Parameters<typeof client.terminals.write>[1]): void {
    sent = sent.then(async () => client.terminals.write(await opening.promise, input)).catch(() => {});
  }
  terminal.onData((typed) => typed.match(INPUT_PIECE)?.forEach((text) => send({ text })));
  terminal.onResize(() => send({ size: size() }));

  for await (const event of client.terminals.attach(
    { ...target, size: size() },
    {
      signal,
    },
  )) {
    if (event.type === 'opened') opening.resolve(event.id);
    else terminal.write(Uint8Array.from(atob(event.data), (char) => char.charCodeAt(0)));
  }
}

function openEmulator(element: HTMLElement, signal: AbortSignal): Terminal {
  const fontFamily = getComputedStyle(element).getPropertyValue('--mono');
  const terminal = new Terminal({ fontFamily, fontSize: 13, scrollback: 0 });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  leaveQueriesUnanswered(terminal);
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => {
    if (key !== 'Escape' || !shiftKey) return true;
    terminal.blur();
    return false;
  });
  terminal.open(element);
  terminal.focus();

  const fit = (): void => (element.clientWidth > 0 ? fitter.fit() : undefined);
  const observer = new ResizeObserver(fit);
  observer.observe(element);
  fit();
  signal.addEventListener('abort', () => {
    observer.disconnect();
    terminal.dispose();
  });
  return terminal;
}

/** The tmux that supplies the pty has answered them already. A second answer would reach the agent as typed text. */
function leaveQueriesUnanswered({ parser }: Terminal): void {
  const handled = (): boolean => true;
  for (const query of [
    { final: 'c' },
    { prefix: '>', final: 'c' },
    { prefix: '>', final: 'q' },
    { final: 'n' },
    { prefix: '?', final: 'n' },
    { prefix: '?', intermediates: '$', final: 'p' },
  ])
    parser.registerCsiHandler(query, handled);
  for (const colourQuery of [4, 10, 11, 12])
    parser.registerOscHandler(colourQuery, (data) => data.endsWith('?'));
}
