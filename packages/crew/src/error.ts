import { SlipwayError } from '@slipway/errors';

export interface CrewProblem {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** Every problem of a crew's file. Its message has one line for each, as `file:line: message`. */
export class CrewError extends SlipwayError<'INVALID_CREW'> {
  override readonly name = 'CrewError';
  readonly problems: readonly CrewProblem[];

  constructor(problems: readonly CrewProblem[]) {
    const sorted = problems.toSorted((a, b) => a.line - b.line);
    super(
      'INVALID_CREW',
      sorted.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'),
      'Nothing was changed.',
    );
    this.problems = sorted;
  }
}

/** The keys that lead to a value in the file. */
export type KeyPath = readonly (string | number)[];

/** A problem before its line is known. */
export interface Fault {
  readonly path: KeyPath;
  readonly message: string;
}
