import { readFileSync } from 'node:fs';
import { parse as parseToml } from 'smol-toml';

/** An agent's own JSON or TOML file. A broken one is the agent's to report. */
export function readConfig(file: string): unknown {
  try {
    const text = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
    return file.endsWith('.toml') ? parseToml(text) : JSON.parse(text);
  } catch {
    return undefined;
  }
}
