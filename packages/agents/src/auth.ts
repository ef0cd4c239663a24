/** What an agent's own method says. It shows that a credential is there, never that it is valid. */
export interface AuthVerdict {
  readonly auth: 'present' | 'missing' | 'unknown';
  /** The variable that holds the credential, or should. */
  readonly variable?: string;
  /** Where it comes from otherwise, or why it is missing or unknown. */
  readonly reason?: string;
  /** `variable` is used although a subscription login is there. */
  readonly displacesLogin?: boolean;
  /** It is a subscription's login, whose token has to be refreshed. */
  readonly isSubscription?: boolean;
  /** A key in a variable would not help. */
  readonly loginOnly?: boolean;
  /** The agent has something to offer without one. */
  readonly optional?: boolean;
}

/** What a probe may do. All of it happens in the environment of a launch, and a call that gets no answer throws. */
export interface ProbeTools {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** The first of the agent's credential variables that is set. */
  readonly credential?: string;
  /** Runs the agent's program. The output has no colour codes. */
  run(
    args: readonly string[],
    overlay?: Readonly<Record<string, string | null>>,
  ): Promise<{ exitCode: number | null; stdout: string; stderr: string }>;
  /** A JSON or TOML file, or `undefined` if it is missing or broken. */
  readConfig(file: string): unknown;
  /** Whether `session/new` succeeds, or asks for a login. */
  opensSession(): Promise<boolean>;
}

export const NOT_UNDERSTOOD: AuthVerdict = { auth: 'unknown', reason: 'its answer was not understood' };

/** For a command that says in words when a login is missing. Any other failure, such as no network, proves nothing. */
export function probeWith(args: readonly string[]): (tools: ProbeTools) => Promise<AuthVerdict> {
  return async ({ credential, run }) => {
    // Cursor says "Not logged in" although a key works.
    if (credential) return { auth: 'present', variable: credential };
    const { exitCode, stdout, stderr } = await run(args);
    if (
      /not (logged|signed) in|not authenticated|unauthori[sz]ed|(missing|no) api key|\blogin\b.*\b(first|required)|run .*\blogin\b/i.test(
        stdout + stderr,
      )
    )
      return { auth: 'missing' };
    return exitCode === 0 ? { auth: 'present', reason: 'its own login' } : NOT_UNDERSTOOD;
  };
}

/** For an agent that has no command for this, and refuses to open a session without a login. */
export async function probeBySession({ credential, opensSession }: ProbeTools): Promise<AuthVerdict> {
  return (await opensSession())
    ? { auth: 'present', variable: credential, reason: 'its own login' }
    : { auth: 'missing' };
}
