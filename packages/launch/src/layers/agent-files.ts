// Reads an agent's own files. A broken one is the agent's to report.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseEnv } from 'node:util';
import { parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';

/** A JSON, TOML or .env file, or `undefined` if it is missing or broken. */
export function readAgentConfig(file: string): unknown {
  try {
    // A password manager may serve .env through a pipe, which would block.
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
    const text = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
    if (basename(file) === '.env') return parseEnv(text);
    return file.endsWith('.toml') ? parseToml(text) : parseJson(text);
  } catch {
    return undefined;
  }
}

export function parseJson(text: string | undefined): unknown {
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    // Several agents allow comments. That parser is much slower.
    const errors: ParseError[] = [];
    const data: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? data : undefined;
  }
}

export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
