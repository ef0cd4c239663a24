// Reads an agent's own files. A broken one is the agent's to report.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseEnv } from 'node:util';

/** A JSON or .env file, or `undefined` if it is missing or broken. */
export function readAgentConfig(file: string): unknown {
  try {
    // A password manager may serve .env through a pipe, which would block.
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
    const text = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
    if (basename(file) === '.env') return parseEnv(text);
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function parseJson(text: string | undefined): unknown {
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
