export type KeyPath = readonly (string | number)[];

/** Something wrong in preferences. It names a place, and never quotes a value. */
export interface Problem {
  readonly code:
    | 'MALFORMED'
    | 'INVALID_ROW'
    | 'SHADOWED'
    | 'RESERVED_NAME'
    | 'LITERAL_TILDE'
    | 'UNKNOWN_KEY'
    | 'DUPLICATE_KEY';
  /** `error`: the entry is skipped. `warning`: it is used, perhaps not as meant. `note`: worth knowing. */
  readonly severity: 'error' | 'warning' | 'note';
  readonly path: KeyPath;
  readonly message: string;
  /** For rows that are skipped: whether they hold this variable's name. */
  mentions?(name: string): boolean;
}

/** Lets a problem answer for the rows that it is about, without holding them where a log would show them. */
export function aboutRows(problem: Problem, rows: unknown): Problem {
  const mentions = (name: string): boolean =>
    JSON.stringify(rows)
      .split(/\\\w|\W/)
      .includes(name);
  return Object.defineProperty(problem, 'mentions', { value: mentions });
}

/** As in `agent-env-vars.claude[2]: …`. */
export function formatProblem({ path, message }: Problem): string {
  const place = path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`))
    .join('');
  return place ? `${place}: ${message}` : message;
}

export function malformed(path: KeyPath, message: string): Problem {
  return { code: 'MALFORMED', severity: 'error', path, message };
}

/** The first of zod's issues as a sentence. */
export function firstIssue({
  issues: [issue],
}: {
  issues: readonly { path: PropertyKey[]; message: string }[];
}): string {
  const key = issue?.path.find((part) => typeof part === 'string');
  return `${key ? `"${key}" ` : ''}${issue?.message}`;
}
