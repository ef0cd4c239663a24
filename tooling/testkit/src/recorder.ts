import { existsSync } from 'node:fs';
import type { Scratch } from './scratch.js';

/** A terminal program that asks for bracketed paste, and writes every byte it gets to `~/got-<name>`: its session, or its first argument. */
export const RECORDER: string[] = [
  'sh',
  '-c',
  'stty raw -echo; printf "\\033[?2004hready"; exec cat >> "$HOME/got-${SLIPWAY_SESSION:-$0}"',
];

/** The submitted pastes that a recorder has got. Anything else shows as `stray:`. */
export function recorded(home: Scratch, name: string): string[] {
  const bytes = existsSync(home.path(`got-${name}`)) ? home.read(`got-${name}`) : '';
  return bytes
    .split(/\x1b\[200~([^\x1b]*)\x1b\[201~\r/)
    .flatMap((part, index) => (index % 2 === 1 ? [part] : part ? [`stray:${part}`] : []));
}
