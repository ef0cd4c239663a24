import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { findExecutables, type Env } from '@slipway/env-layers';
import { advise, SlipwayError } from '@slipway/errors';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import * as z from 'zod/mini';

type Pairs = { name: string; value: string }[];

/** As the Agent Client Protocol takes it. */
export type McpServer =
  | { name: string; command: string; args: string[]; env: Pairs }
  | { name: string; type: 'http' | 'sse'; url: string; headers: Pairs };

export interface ReadOptions {
  /** The agent's. It gives `${NAME}` its value, and has the PATH. */
  readonly env: Env;
  readonly cwd: string;
  /** Check each `${NAME}`, and leave it as it is, for an agent that fills them in itself. */
  readonly keepsReferences?: boolean;
}

export class McpConfigError extends SlipwayError<'INVALID_MCP_FILE'> {
  override readonly name = 'McpConfigError';
}

const REFERENCE = /\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
const word = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
const table = z.optional(z.record(z.string(), word));
const serverSchema = z.object({
  type: z.optional(z.enum(['stdio', 'http', 'streamable-http', 'sse'])),
  command: z.optional(z.string()),
  args: z.optional(z.array(word)),
  env: table,
  url: z.optional(z.string()),
  headers: table,
  disabled: z.optional(z.boolean()),
});
const servers = z.optional(z.record(z.string(), serverSchema));
// VS Code calls the list `servers`.
const fileSchema = z.object({ mcpServers: servers, servers });

/** The servers of a file like `.mcp.json`. A command that is on the PATH gets its full path. @throws {McpConfigError} */
export async function readMcpServers(
  file: string,
  { env, cwd, keepsReferences }: ReadOptions,
): Promise<McpServer[]> {
  const refuse = (
    why: string,
    hint:
      | ReturnType<typeof advise>
      | string = 'Write it as {"mcpServers": {"name": {"command": "program"}}}.',
  ): never => {
    throw new McpConfigError('INVALID_MCP_FILE', `${file}${why}`, hint);
  };
  const text = legacyHookDecode(
    await readFile(file).catch((error: NodeJS.ErrnoException) =>
      refuse(` cannot be read (${error.code})`, 'Check its path.'),
    ),
  );
  const errors: ParseError[] = [];
  const { data, error } = fileSchema.safeParse(parse(text, errors, { allowTrailingComma: true }));
  if (errors[0])
    refuse(
      `:${text.slice(0, errors[0].offset).split('\n').length} is no JSON: ${printParseErrorCode(errors[0].error)}`,
    );
  const listed =
    data?.mcpServers ??
    data?.servers ??
    refuse(error ? ` has a wrong value at "${error.issues[0]?.path.join('.')}"` : ' has no "mcpServers"');

  const fill = (given: string): string =>
    given.replace(
      REFERENCE,
      (_all, variable: string, otherwise?: string) =>
        env[variable] ||
        (otherwise ??
          env[variable] ??
          refuse(
            ` needs ${variable}, which the session does not have`,
            advise`Store it with ${{ action: 'set-variable', variable }}.`,
          )),
    );
  const pass = (given: string): string => {
    const filled = fill(given);
    return keepsReferences ? given.replaceAll('${env:', '${') : filled;
  };
  const toPairs = (from: Record<string, string> = {}): Pairs =>
    Object.entries(from).map(([name, value]) => ({ name, value: pass(value) }));

  return Object.entries(listed).flatMap(([name, server]): McpServer[] => {
    const { type, command, args = [], url, disabled } = server;
    if (disabled) return [];
    if (url)
      return [
        { name, type: type === 'sse' ? type : 'http', url: pass(url), headers: toPairs(server.headers) },
      ];
    const program = fill(command || refuse(`: ${name} has neither "command" nor "url"`));
    return [
      {
        name,
        command: findExecutables(program, env, cwd)[0] ?? program,
        args: args.map(pass),
        env: toPairs(server.env),
      },
    ];
  });
}
