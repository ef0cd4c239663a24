import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';

export interface Netrc {
  readonly file: string;
  readonly text: string;
  /** git-lfs reads only the one in the home. curl also reads the one that NETRC names, from 8.16. */
  readonly isReadByLfs: boolean;
}

export function readNetrcs({ HOME, NETRC }: Env): Netrc[] {
  const usual = HOME && join(HOME, '.netrc');
  return [...new Set([usual, NETRC])].flatMap((file) => {
    try {
      return file ? [{ file, text: readFileSync(file, 'utf8'), isReadByLfs: file === usual }] : [];
    } catch {
      // Git cannot read it either.
      return [];
    }
  });
}

/** Errs towards yes, since each version of curl reads comments, quotes and macros in its own way. */
export function mayHaveLogin(text: string, hostname: string): boolean {
  return text
    .toLowerCase()
    .split(/[\s"#]+/)
    .some((word) => word === hostname || word === 'default');
}

/** The entry that gives a host its login. */
export function findLogin(text: string, hostname: string): 'machine' | 'default' | undefined {
  // A comment, a macro up to its empty line, a keyword with its value, or any other word.
  const parts =
    /#.*|macdef\s[^]*?(?:\n\r?\n|$)|(machine|login|password|account)\s+("(?:[^"\\\n]|\\.)*"|\S+)|\S+/gi;
  let found: 'default' | undefined;
  for (const [part, keyword, value] of text.toLowerCase().matchAll(parts)) {
    if (keyword === 'machine' && value?.replaceAll('"', '') === hostname) return 'machine';
    if (part === 'default') found = 'default';
  }
  return found;
}
