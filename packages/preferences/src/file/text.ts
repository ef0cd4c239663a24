import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { PreferencesError, syntaxError } from '../error.js';

export interface TextFile {
  readonly text: string;
  /** Gives bytes in the encoding that the file had, with its byte order mark. */
  encode(text: string): Buffer;
}

const MAX_BYTES = 5 * 1024 * 1024;

export function checkSize(file: string, bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new PreferencesError(
      'TOO_LARGE',
      `${file} is over the limit of 5 MB`,
      'Keep large values in files of their own.',
    );
}

/** Reads UTF-8, and the UTF-16 with a byte order mark that Notepad and PowerShell write. */
export function decodeText(file: string, content: Uint8Array): TextFile {
  checkSize(file, content.length);
  const marked = getBOMEncoding(content);
  // Buffer knows UTF-16 in one byte order only.
  const encoding = marked === 'utf-16le' || marked === 'utf-16be' ? 'utf16le' : 'utf8';
  const order = (bytes: Buffer): Buffer => (marked === 'utf-16be' ? bytes.swap16() : bytes);

  const isValid = encoding === 'utf8' ? isUtf8(content) : content.length % 2 === 0;
  if (!isValid) {
    const lossy = Buffer.from(content).toString();
    throw syntaxError(
      file,
      lossy,
      lossy.indexOf('\ufffd'),
      'this is not UTF-8 text',
      'Save the file as UTF-8.',
    );
  }
  const whole = order(Buffer.from(content)).toString(encoding);
  const mark = /^\ufeff*/.exec(whole)?.[0] ?? '';
  return { text: whole.slice(mark.length), encode: (text) => order(Buffer.from(mark + text, encoding)) };
}
