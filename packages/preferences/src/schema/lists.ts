import { aboutRows, malformed, type KeyPath, type Problem } from './problem.js';
import { checkRows, type CheckedRow } from './rows.js';

/** Which launches a list of rows is for. With neither field, it is for all. */
export interface RowScope {
  readonly agent?: string;
  /** As it is written in the file. */
  readonly folder?: string;
}

export interface RowList extends RowScope {
  readonly rows: readonly CheckedRow[];
}

export const ROWS_KEY = 'agent-env-vars';
export const SHARED_ROWS_KEY = 'shared-env-vars';
export const FOLDER_ROWS_KEY = 'folder-env-vars';
export const EVERY_AGENT = '*';

export function pathOf({ agent, folder }: RowScope): string[] {
  if (folder !== undefined) return [FOLDER_ROWS_KEY, folder, agent ?? EVERY_AGENT];
  return agent === undefined ? [SHARED_ROWS_KEY] : [ROWS_KEY, agent];
}

/** Such as `claude`, `every agent` or `claude in /work/app`. */
export function describeScope({ agent = 'every agent', folder }: RowScope): string {
  return folder === undefined ? agent : `${agent} in ${folder}`;
}

/** Its rows are checked when they are first asked for, since a launch needs those of few folders. */
export function readList(scope: RowScope, entries: unknown, problems: Problem[]): RowList[] {
  const path: KeyPath = pathOf(scope);
  if (entries === null || entries === undefined) return [];
  if (!Array.isArray(entries)) {
    problems.push(
      aboutRows(
        malformed(path, 'must be a list of rows, such as [{"name": "A", "value": "b"}]; it is skipped'),
        entries,
      ),
    );
    return [];
  }
  return [new LazyList(scope, entries)];
}

class LazyList implements RowList {
  readonly agent?: string;
  readonly folder?: string;
  readonly #entries: readonly unknown[];
  #rows?: CheckedRow[];

  constructor({ agent, folder }: RowScope, entries: readonly unknown[]) {
    this.agent = agent;
    this.folder = folder;
    this.#entries = entries;
  }

  get rows(): CheckedRow[] {
    return (this.#rows ??= checkRows(this.#entries, pathOf(this)));
  }
}
