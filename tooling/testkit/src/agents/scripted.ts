import { fileURLToPath } from 'node:url';

/** The command of a small ACP agent with the given quirks. See scripted-agent.mjs. */
export function scriptedAgent(...quirks: string[]): string[] {
  return [process.execPath, fileURLToPath(new URL('scripted-agent.mjs', import.meta.url)), ...quirks];
}

/** The command of an MCP server whose one tool, `tell`, answers with its variable TOLD. It notes that in `~/mcp-starts`. */
export function scriptedMcpServer(): string[] {
  return [process.execPath, fileURLToPath(new URL('scripted-mcp-server.mjs', import.meta.url))];
}

/** The command of a stand-in for Claude Code's terminal, to define `claude` with. See scripted-terminal.mjs. */
export function scriptedTerminal(...quirks: string[]): string[] {
  return [process.execPath, fileURLToPath(new URL('scripted-terminal.mjs', import.meta.url)), ...quirks];
}
