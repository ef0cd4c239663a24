import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { SessionRecord } from '@slipway/session-store';
import { driversOf } from './session-terminal.js';

const TAIL_BYTES = 256 * 1024;

/** The permission mode that the end of the agent's transcript names. */
export function readMode(record: SessionRecord, transcript?: string): string | undefined {
  const pattern = driversOf(record).terminal?.modePattern;
  if (!pattern || !transcript) return undefined;
  try {
    const descriptor = openSync(transcript, 'r');
    try {
      const { size } = fstatSync(descriptor);
      const buffer = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
      const length = readSync(descriptor, buffer, 0, buffer.length, size - buffer.length);
      return [...buffer.toString('latin1', 0, length).matchAll(pattern)].at(-1)?.[1];
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return undefined;
  }
}
