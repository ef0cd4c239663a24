import { createHash } from 'node:crypto';

const EXCERPT_CHARS = 200;
// An agent may save a long paste as a file, and record only its name.
const SAVED_PASTE = /^<pasted_content file=[^>]*\/>$/;
const LONG_PASTE_CHARS = 5000;
// An agent may attach an image in the place of its path, and record a label somewhere in the text.
const IMAGE = /\[image[ :][^\]\n]{1,300}\]|(?<![^\s\]])[^\s[\]]{1,500}\.(png|jpe?g|gif|webp)["']?(?!\S)/gi;

export function cutExcerpt(text: string, most: number = EXCERPT_CHARS): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** Such as `/clear`, and not a path. */
export function isCommand(text: string): boolean {
  return /^\/[\w:-]+(\s|$)/.test(text);
}

/** Without what an agent or the paste may add, drop or replace. Agents expand tabs, compose accents, trim and wrap. */
function essenceOf(text: string): string {
  return text
    .replace(/<\/?pasted_content\b[^>]*>/g, '')
    .replace(/[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2400-\u2421\ufffd]/gu, '')
    .normalize('NFC');
}

export const isBlank = (text: string): boolean => essenceOf(text) === '';

/** The same for a prompt and for its record in a transcript. Of a command, agents keep only the name for certain. */
export function digestOf(text: string): string {
  const essence = essenceOf(isCommand(text) ? (text.split(/\s/, 1)[0] ?? '') : text.replace(IMAGE, ''));
  return createHash('sha256').update(essence).digest('base64url').slice(0, 12);
}

/** Whether an event is the arrival of this very prompt, and not of one that merely contains it. */
export function isArrivalOf(prompt: {
  readonly id: string;
  readonly text: string;
}): (event: { readonly type: string; readonly text?: string; readonly id?: string }) => boolean {
  const digest = digestOf(prompt.text);
  return ({ type, text = '', id }) => {
    if (type !== 'prompt' && type !== 'queued' && type !== 'command') return false;
    if (id !== undefined) return id === prompt.id;
    if (prompt.text.length > LONG_PASTE_CHARS && SAVED_PASTE.test(text)) return true;
    // An agent may append the files that a prompt mentions.
    const mentionsFile = /(^|\s)@\S/.test(prompt.text);
    return digestOf(text) === digest || (mentionsFile && essenceOf(text).startsWith(essenceOf(prompt.text)));
  };
}
