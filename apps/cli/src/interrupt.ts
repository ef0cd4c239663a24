let controller: AbortController | undefined;
let received: NodeJS.Signals | undefined;

/** Aborts on Ctrl-C or a request to end, so that probes and commands in other sessions end with us. */
export function interruptSignal(): AbortSignal {
  if (!controller) {
    controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, interrupt);
  }
  return controller.signal;
}

export function interrupt(signal: NodeJS.Signals): void {
  received ??= signal;
  controller?.abort(new Error(`Interrupted by ${signal}`));
}

export function interruption(): NodeJS.Signals | undefined {
  return received;
}
