import { createFinder, type Span } from './find.js';
import type { Fingerprints } from './fingerprint.js';
import { findShapes } from './shapes.js';

export interface RedactorOptions {
  readonly secrets?: Iterable<string>;
  readonly fingerprints?: Fingerprints;
  /** Also hide the keys of well-known services, and passwords in URLs. Default: `true`. */
  readonly shapes?: boolean;
  /** What to put in place of a hidden text. `secret` is the value that was found in it. Default: `[redacted]`. */
  readonly replace?: (hidden: string, secret?: string) => string;
}

export interface Redactor {
  redact(text: string): string;
  /** For one text that came in parts. A secret that is split over several is replaced in the first of them. */
  redactParts(parts: readonly string[]): string[];
}

/**
 * Hides `secrets` (also JSON-escaped, URL-encoded, in base64, wrapped over lines, or one line at a time), the keys of
 * well-known services, and passwords in URLs and in `PASSWORD=`. Values shorter than six characters are left. One that is
 * a word is left inside longer words and names, and a stock one such as `postgres` wherever it does not stand as a password.
 */
export function redact(text: string, secrets: Iterable<string> = []): string {
  return createRedactor({ secrets }).redact(text);
}

/** As `redact`, for many texts, and also for secrets of which only fingerprints were kept. */
export function createRedactor({
  secrets = [],
  fingerprints,
  shapes = true,
  replace = () => '[redacted]',
}: RedactorOptions = {}): Redactor {
  const findSecrets = createFinder([...new Set(secrets)], fingerprints);

  function redactParts(parts: readonly string[]): string[] {
    const text = parts.join('');
    const spans = mergeSpans([...findSecrets(text), ...(shapes ? findShapes(text) : [])]);
    if (spans.length === 0) return [...parts];

    let [from, partEnd, next] = [0, 0, 0];
    return parts.map((part) => {
      let result = '';
      partEnd += part.length;
      for (let span = spans[next]; span && span.start < partEnd; span = spans[++next]) {
        result += text.slice(from, span.start) + replace(text.slice(span.start, span.end), span.secret);
        from = span.end;
      }
      result += text.slice(from, partEnd);
      from = Math.max(from, partEnd);
      return result;
    });
  }

  return { redactParts, redact: (text) => redactParts([text])[0] ?? '' };
}

/** So that of two secrets that overlap neither leaves a part behind. */
function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end)
      merged[merged.length - 1] = { ...last, end: Math.max(last.end, span.end) };
    else merged.push(span);
  }
  return merged;
}
