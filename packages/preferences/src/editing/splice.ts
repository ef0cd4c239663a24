// Edits of JSON text that touch nothing else. jsonc-parser's own `modify` drops or moves comments.
import { createScanner, type Node } from 'jsonc-parser';

/** The value of `key`. Of duplicates it is the last, as when the file is read. */
export function member(object: Node | undefined, key: string): Node | undefined {
  return object?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

export function replaceNode(text: string, node: Node, json: string): string {
  return text.slice(0, node.offset) + json + text.slice(end(node));
}

/** Adds items or properties at the end of an array or object, in the layout that it has. */
export function appendChildren(text: string, parent: Node, children: string[]): string {
  const last = parent.children?.at(-1);
  const close = end(parent) - 1;
  const comma = last && commaAfter(text, last);
  const inside = text.slice(0, close).trimEnd().length;
  const closesOnOwnLine = /[\r\n]/.test(text.slice(inside, close));
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

  let added: string;
  if (last && !closesOnOwnLine) added = ` ${children.join(', ')}`;
  else {
    const outer = indentAt(text, parent.offset);
    const indent =
      last && /[\r\n]/.test(text.slice(parent.offset, last.offset))
        ? indentAt(text, last.offset)
        : outer + (/^[ \t]+/m.exec(text)?.[0] ?? '  ');
    // A comment that stands apart, as that of a removed row does, must not come to stand above the new one.
    const gap = /\n[ \t]*\r?\n/.test(text.slice(inside, close)) ? eol : '';
    added =
      gap +
      children.map((child) => eol + indent + child).join(',') +
      (comma === undefined ? '' : ',') +
      (closesOnOwnLine ? '' : eol + outer);
  }

  const grown = text.slice(0, inside) + added + text.slice(inside);
  return last && comma === undefined ? `${grown.slice(0, end(last))},${grown.slice(end(last))}` : grown;
}

/** Removes an item or a property with its comma. Comments around it stay. */
export function removeChild(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const after = commaAfter(text, node);
  const before = after === undefined && previous ? commaAfter(text, previous) : undefined;
  const without = (part: string, at?: number): string =>
    at === undefined ? part : part.slice(0, at) + part.slice(at + 1);

  const head = without(text.slice(0, node.offset), before);
  const tail = without(text, after).slice(end(node));
  const bare = head.replace(/(?<![ \t])[ \t]+$/, '');
  if (!/[\r\n]$/.test(bare)) return bare + tail;
  const restOfLine = /^[ \t]*(\r\n|\r|\n)/.exec(tail);
  return restOfLine ? bare + tail.slice(restOfLine[0].length) : head + tail.trimStart();
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(end(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

function end(node: Node): number {
  return node.offset + node.length;
}
