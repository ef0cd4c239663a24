import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

export type Page = ReadonlyMap<string, { readonly type: string; readonly body: Uint8Array<ArrayBuffer> }>;

/** By URL path. Held in memory, since an upgrade removes the files. */
export function loadPage(folder: string): Page {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return new Map(
    names.flatMap((name) => {
      const type = getMimeType(name);
      const path = name === 'index.html' ? '/' : `/${name}`;
      return type ? [[path, { type, body: new Uint8Array(readFileSync(join(folder, name))) }] as const] : [];
    }),
  );
}
