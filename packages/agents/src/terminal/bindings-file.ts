import { readFileSync, statSync } from 'node:fs';
import { parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { attempt } from './driver.js';
import type { Binding } from './keys.js';

/** TOML, or JSON that may have comments. A file that is missing or broken binds nothing. */
export function readBindingsFile(file: string): unknown {
  return attempt(() => {
    if (!statSync(file).isFile()) return undefined;
    const text = readFileSync(file, 'utf8');
    if (file.endsWith('.toml')) return parseToml(text);
    const errors: ParseError[] = [];
    const data: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
    return errors.length > 0 ? undefined : data;
  });
}

/** For a setting whose value, one key or a list, takes the place of the usual keys. */
export function toBinding(file: string, setting: string, value: unknown): Binding | undefined {
  if (typeof value !== 'string' && !Array.isArray(value)) return undefined;
  return { file, setting, keys: [value].flat().filter((key) => typeof key === 'string') };
}
