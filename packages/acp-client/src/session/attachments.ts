import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ContentBlock } from '@agentclientprotocol/sdk';
import type { AcpAgent } from '../types.js';

// As base64, within the limit of a message.
const MOST_IMAGE_BYTES = 20 * 1024 * 1024;
const MOST_TEXT_BYTES = 256 * 1024;

/**
 * Blocks for a prompt. An image or a small text goes whole, so that the agent needs no permission to read it. Any
 * other file is a link. A text is no `resource`, of which Copilot and pi pass on only the name.
 */
export async function attachFiles(
  { abilities }: Pick<AcpAgent, 'abilities'>,
  files: readonly string[],
): Promise<ContentBlock[]> {
  const blocks: ContentBlock[] = [];
  let room = MOST_IMAGE_BYTES;
  for (const file of files) {
    const [path, { size }] = [resolve(file), await stat(file)];
    const [, format] = /\.(png|jpe?g|gif|webp)$/.exec(file.toLowerCase()) ?? [];
    const fits = format ? abilities.images && (room -= size) >= 0 : size <= MOST_TEXT_BYTES;
    const bytes = fits ? await readFile(file) : undefined;
    if (bytes && format)
      blocks.push({
        type: 'image',
        mimeType: `image/${format.replace('jpg', 'jpeg')}`,
        data: bytes.toString('base64'),
      });
    else if (bytes && isUtf8(bytes) && !bytes.includes(0))
      blocks.push({
        type: 'text',
        text: `\n<file path=${JSON.stringify(path)}>\n${bytes.toString()}\n</file>`,
      });
    else blocks.push({ type: 'resource_link', uri: pathToFileURL(path).href, name: basename(file) });
  }
  // Gemini drops the images of a prompt that has a link.
  const hasImage = blocks.some(({ type }) => type === 'image');
  return blocks.map((block) =>
    hasImage && block.type === 'resource_link' ? { type: 'text', text: `\n${block.uri}` } : block,
  );
}
