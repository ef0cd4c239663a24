// Agents put the same facts in different fields of a request.
import { isAbsolute } from 'node:path';
import * as z from 'zod/mini';
import { UNKNOWN, type Action } from './action.js';
import { readCommand, readWords } from './command.js';

/** The `toolCall` of the Agent Client Protocol's `session/request_permission`. */
export interface ToolCall {
  readonly kind?: string | null;
  readonly title?: string | null;
  readonly name?: string | null;
  readonly rawInput?: unknown;
  readonly locations?: readonly { readonly path: string }[] | null;
  readonly content?: readonly unknown[] | null;
  readonly _meta?: unknown;
}

const text = z.string();
const commandInput = z.object({ command: z.union([text, z.array(text)]) });
const urlInput = z.object({ url: text });
const diff = z.object({ type: z.literal('diff'), path: text });
// Gemini gives no input. Its title is the command, and this follows it.
const geminiFolder = z.object({
  content: z.object({ text: text.check(z.regex(/^\[(current working directory|in) /)) }),
});
const geminiMcp = z.object({
  'gemini-cli': z.object({ mcp: z.object({ server_name: text, tool_name: text }) }),
});
const qwenName = z.object({ toolName: text });
const codexMcp = z.object({ server: text, tool: text });

export function readRequest(call: ToolCall): Action[] {
  const actions = readMcp(call) ?? readByKind(call);
  return actions.length > 0 ? actions : [UNKNOWN];
}

function readByKind(call: ToolCall): Action[] {
  switch (call.kind) {
    case 'execute':
      return readExecution(call);
    case 'edit':
    case 'delete':
    case 'move':
      return readPaths('edit', call);
    case 'read':
    case 'search':
      return readPaths('read', call);
    case 'fetch':
      return readFetch(call);
    default:
      return [];
  }
}

function readExecution({ rawInput, title, content }: ToolCall): Action[] {
  const { command } = commandInput.safeParse(rawInput).data ?? {};
  if (command !== undefined)
    return typeof command === 'string' ? readCommand(command) : readWords(command, { isExact: true });
  // Another agent's title may be the model's own description, which is good enough only to deny.
  const isCommand = content?.some((item) => geminiFolder.safeParse(item).success);
  return [...readCommand(title ?? ''), ...(isCommand ? [] : [UNKNOWN])];
}

function readPaths(kind: 'edit' | 'read', { locations, content }: ToolCall): Action[] {
  const paths = [...(locations ?? []), ...(content ?? []).flatMap((item) => diff.safeParse(item).data ?? [])];
  if (paths.length === 0) return [{ kind, path: '', isExact: false }];
  // After a link, `..` leads elsewhere than it reads.
  return paths.map(({ path }) => ({
    kind,
    path,
    isExact: isAbsolute(path) && !path.split('/').includes('..'),
  }));
}

function readFetch({ rawInput, title }: ToolCall): Action[] {
  const hostOf = (url: string): Action => ({
    kind: 'fetch',
    host: URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : undefined,
  });
  const { url } = urlInput.safeParse(rawInput).data ?? {};
  // A title may name only some of the addresses.
  return url === undefined
    ? [{ kind: 'fetch' }, ...(title?.match(/https?:\/\/[^\s"']+/g) ?? []).map(hostOf)]
    : [hostOf(url)];
}

function readMcp({ kind, name, title, rawInput, _meta: meta }: ToolCall): Action[] | undefined {
  const gemini = geminiMcp.safeParse(meta).data?.['gemini-cli'].mcp;
  if (gemini) return [{ kind: 'mcp', server: gemini.server_name, tool: gemini.tool_name, isExact: true }];
  const [, server, tool] =
    /^mcp__(.+?)__(.+)$/.exec(name ?? qwenName.safeParse(meta).data?.toolName ?? '') ?? [];
  if (server && tool) return [{ kind: 'mcp', server, tool, isExact: true }];
  const codex = codexMcp.safeParse(rawInput).data;
  if (codex && title === `mcp.${codex.server}.${codex.tool}`)
    return [{ kind: 'mcp', ...codex, isExact: true }];
  if (kind !== 'other' || !title || !/^[\w-]+_[\w-]+$/.test(title)) return undefined;
  // OpenCode joins the two names with an underscore, which either may hold too.
  const joints = [...title.matchAll(/_/g)].map(({ index }) => index);
  return joints.map((at) => ({
    kind: 'mcp',
    server: title.slice(0, at),
    tool: title.slice(at + 1),
    isExact: joints.length === 1,
  }));
}
