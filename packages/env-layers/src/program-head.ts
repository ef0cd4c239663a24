import { closeSync, openSync, readSync } from 'node:fs';

/** The first 256 bytes of a program, where a script names its interpreter. Empty if it cannot be read. */
export function readProgramHead(file: string): string {
  const head = Buffer.alloc(256);
  try {
    const descriptor = openSync(file, 'r');
    readSync(descriptor, head);
    closeSync(descriptor);
  } catch {
    return '';
  }
  return head.toString('latin1');
}
