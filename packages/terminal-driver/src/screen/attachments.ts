// Agents turn a pasted path into an attachment: the path goes, and a label such as `[Image #1]` comes, not always in its place.
import { lettersOf } from './styled-lines.js';

const LABEL = /\[(?:Image|PDF|SVG|File|Audio|Video|📷|📄)[^\]]*\]/giu;
// An absolute path may have spaces, up to where the next one begins.
const MEDIA_PATH =
  /(?<!\S)(["']?(?:(?:file:\/\/|~)?\/(?:(?! \/).){0,500}?|\S{1,500}?)\.(?:png|jpe?g|gif|webp|bmp|svg|pdf)["']?)(?!\S)/i;
const ONLY_PATHS = /^\s*["']?(file:\/\/|~|\.\.?)?\/[^\n]*\s*$/;
const ONLY_MENTIONS = /^@\S/;

/** Whether the box's text is the end of this prompt, once the agent has made attachments of some of its paths. */
export function showsWithAttachments(text: string, prompt: string): boolean {
  // Gemini mentions a file of any kind by its relative path.
  if (ONLY_PATHS.test(prompt) && ONLY_MENTIONS.test(text)) return lettersOf(prompt).endsWith(lettersOf(text));
  const parts = prompt.replace(LABEL, '').split(MEDIA_PATH);
  if (parts.length === 1 || text === '') return false;
  let rest = lettersOf(text.replace(LABEL, ''));
  if (rest === '' && text.search(LABEL) === -1) return false;
  // Words and paths alternate. From the end, since a long text scrolls out of the box.
  for (const [index, part] of [...parts.entries()].reverse()) {
    const letters = lettersOf(part);
    if (letters.endsWith(rest)) return true;
    if (rest.endsWith(letters)) rest = rest.slice(0, rest.length - letters.length);
    else if (index % 2 === 0) return false;
  }
  return false;
}
