import type { Check } from '@slipway/doctor';
import { probeMcpServer, readMcpServers } from '@slipway/mcp-config';
import { openSessions } from '@slipway/sessions';
import { conclude, noteOf, type Note, type Pass } from '../pass.js';

/** Each server is started in its session's folder and environment. */
export function mcpCheck({ env: callerEnv, resolver: { preferences } }: Pass): Check {
  return {
    id: 'mcp',
    title: 'MCP servers',
    timeoutMs: 300_000,
    async run({ signal, redactWith }) {
      const sessions = openSessions({ env: callerEnv, signal, preferences: async () => preferences });
      async function checkSession(name: string, file: string): Promise<Note[]> {
        const { env, cwd, resolution } = await sessions.planExec(name, { command: ['/bin/sh'] });
        redactWith(resolution.redact);
        const servers = await readMcpServers(file, { env, cwd });
        const faults = await Promise.all(
          servers.map((server) => probeMcpServer(server, { env, cwd, signal })),
        );
        return servers.map((server, index) => ({
          status: faults[index] ? 'fail' : undefined,
          text: resolution.redact(`The server ${server.name} of ${name} ${faults[index] ?? 'answers'}`),
        }));
      }
      const notes: Note[] = [];
      for (const { settings } of await sessions.listSettings().catch(() => []))
        if (settings.mcp)
          notes.push(
            ...(await checkSession(settings.name, settings.mcp).catch((error: unknown) => [noteOf(error)])),
          );
      return notes.length > 0 ? conclude('all answer', notes) : { status: 'skip', summary: 'none' };
    },
  };
}
