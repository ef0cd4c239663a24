import { readFileSync, statSync } from 'node:fs';
import { orNothing } from '../or-nothing.js';
import type { Place } from './types.js';

const LARGEST_READ = 1024 * 1024;

export const escapeRegExp = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');

/** The text of start-up files, each read once. It may hold values, and never leaves this package. */
export class Sources {
  readonly #lines = new Map<string, string[]>();

  linesOf(file: string): string[] {
    const read = (): string[] => {
      const stats = statSync(file);
      return stats.isFile() && stats.size <= LARGEST_READ ? readFileSync(file, 'utf8').split('\n') : [];
    };
    if (!this.#lines.has(file)) this.#lines.set(file, orNothing(read) ?? []);
    return this.#lines.get(file) ?? [];
  }

  textAt({ file, line }: Place): string {
    return this.linesOf(file)[line - 1] ?? '';
  }

  /** The lines that match, without comments. */
  find(file: string, pattern: RegExp): Place[] {
    return this.linesOf(file).flatMap((text, index) =>
      pattern.test(text.replace(/(^|\s)#.*/, '')) ? [{ file, line: index + 1 }] : [],
    );
  }

  /** For a command over several lines, a shell may give the last. This finds the first, by what that must hold. */
  findStart(place: Place, pattern: RegExp, mostAbove: number): Place {
    for (let { line } = place; line >= Math.max(1, place.line - mostAbove); line--)
      if (pattern.test(this.textAt({ ...place, line }))) return { ...place, line };
    return place;
  }
}
