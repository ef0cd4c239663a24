export interface SurveyOptions {
  /** Reuses what has not changed. Otherwise each session is asked anew, at the cost of a call for each. */
  readonly useCache?: boolean;
  /** Leaves out the branch and whether the environment is stale, and may call a turn idle in its first moment. */
  readonly stateOnly?: boolean;
  /** `false` spares the call of tmux for an ACP host that answers. The result then cannot be used to read or end its pane. */
  readonly needsPane?: boolean;
  /** It covers every session, so a failure should be reported for each and not thrown. */
  readonly isOfAll?: boolean;
  /** By the clock with which it is compared. Default: `Date.now()`. */
  readonly beganAt?: number;
}

/** One look at one or many sessions. Read their records first, so that none is newer than a shared answer. */
export class Survey implements Required<SurveyOptions> {
  readonly useCache: boolean;
  readonly stateOnly: boolean;
  readonly needsPane: boolean;
  readonly isOfAll: boolean;
  /** All that it has seen is from this time or later. */
  readonly beganAt: number;
  readonly #answers = new Map<string, unknown>();

  constructor({
    useCache = false,
    stateOnly = false,
    needsPane = true,
    isOfAll = false,
    beganAt = Date.now(),
  }: SurveyOptions = {}) {
    this.useCache = useCache;
    this.stateOnly = stateOnly;
    this.needsPane = needsPane;
    this.isOfAll = isOfAll;
    this.beganAt = beganAt;
  }

  /** Asks a question once for all the sessions. */
  share<T>(question: string, ask: () => T): T {
    if (!this.#answers.has(question)) this.#answers.set(question, ask());
    return this.#answers.get(question) as T;
  }
}
