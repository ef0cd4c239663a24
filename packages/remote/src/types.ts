export interface Host {
  readonly name: string;
  /** What you would type after `ssh`. */
  readonly ssh: string;
  /** In place of ssh: a `/bin/sh` command that runs the program after it there, and passes stdin and stdout. */
  readonly via?: string;
  /** The full path of Slipway's launcher there, if that is not in `~/.slipway/bin`. */
  readonly launcher?: string;
}

export interface RemoteOptions {
  /** The environment of ssh. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A private folder for shared connections, unless the user's ssh config has a place for them. */
  readonly socketFolder?: string;
  /** Someone is at the terminal, so ssh may ask for a passphrase or about a host key. */
  readonly mayPrompt?: boolean;
  /** How long a host may take to answer at all. Default: 10 s, or no limit with `mayPrompt`. */
  readonly contactTimeoutMs?: number;
  readonly signal?: AbortSignal;
}

/** A command of Slipway's CLI. It travels on stdin, so it is in no argv and no shell reads it. */
export interface Request {
  readonly args: readonly string[];
  /** Values for the command's options, over those in `args`. */
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface Streams {
  readonly stdin?: NodeJS.ReadableStream | Uint8Array;
  /** The next chunk is read when its promise has settled. */
  readonly onStdout?: (chunk: Buffer) => unknown;
  readonly onStderr?: (chunk: Buffer) => unknown;
  /** Slipway has answered there. */
  readonly onContact?: (version: string) => void;
}

export interface RemoteExit {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface Captured extends RemoteExit {
  readonly stdout: string;
  readonly stderr: string;
}
