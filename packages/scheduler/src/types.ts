export interface NewJob {
  /** A job of the same name is replaced. Default: the target's, with a number. */
  readonly name?: string;
  /** Five fields, or six with seconds first, or a word such as `@daily`. */
  readonly cron: string;
  /** Such as `Europe/Paris`. Default: this machine's at the time of adding. */
  readonly timeZone?: string;
  /** Where it goes and what it says. Both are only stored, and handed to `fire`. */
  readonly target: string;
  readonly text: string;
  /** Any JSON of yours, which is handed to `fire` too. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** It does not fire until it is resumed. */
  readonly paused?: boolean;
  /** The job that this one is under a new name. That one goes, and this one has its past. */
  readonly replaces?: string;
}

export type Job = Required<Omit<NewJob, 'options' | 'paused' | 'replaces'>> & Pick<NewJob, 'options'>;

export interface Firing {
  /** If a process dies while it fires, the next one repeats the call with this same id. */
  readonly id: string;
  readonly job: Job;
  /** An ISO time: the first that was due, if several were missed. */
  readonly dueAt: string;
  /** What the last outcome with a `memo` gave. */
  readonly memo?: Memo;
}

/** Your own notes on a job, which are stored in one write with an outcome. */
export type Memo = Readonly<Record<string, string>>;

export interface Outcome {
  /** Your own word. A `fire` that throws gives `failed`. */
  readonly result: string;
  readonly reason?: string;
  readonly memo?: Memo;
  /** Nothing was done, so the job's `last` stays. */
  readonly isQuiet?: boolean;
  /** In place of the firing's own, for `last`. */
  readonly id?: string;
}

export type Fire = (firing: Firing) => Promise<Outcome>;

export interface JobStatus extends Job {
  /** An ISO time. It is in the past when a firing has been missed and is still to come. */
  readonly nextAt?: string;
  readonly last?: Pick<Outcome, 'result' | 'reason'> & { readonly id: string; readonly at: string };
  readonly memo?: Memo;
  readonly paused?: boolean;
  /** Why it cannot fire. */
  readonly problem?: string;
}
