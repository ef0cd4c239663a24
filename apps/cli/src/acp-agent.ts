import { AcpError, type AcpAgent } from '@slipway/acp-client';
import { advise, toHint, type Advice } from '@slipway/errors';
import { connectAcp, type LaunchPlan } from '@slipway/launch';
import { printWarnings } from './ui/output.js';

/** Runs `work` with a started agent, which is ended afterwards. The client's errors get advice that fits the CLI. */
export async function withAgent<T>(
  plan: LaunchPlan,
  options: Parameters<typeof connectAcp>[1],
  work: (agent: AcpAgent) => Promise<T>,
): Promise<T> {
  printWarnings(plan.warnings);
  let agent: AcpAgent | undefined;
  try {
    agent = await connectAcp(plan, options);
    return await work(agent);
  } catch (error) {
    throw error instanceof AcpError
      ? Object.assign(error, toHint(adviceFor(error, plan.resolution.agent?.id ?? '')))
      : error;
  } finally {
    await agent?.close();
  }
}

function adviceFor({ code, details: { stderr } }: AcpError, agent: string): Advice {
  if (code === 'AUTH_REQUIRED')
    return advise`Run ${{ action: 'login', agent }}, or set its key with ${{ action: 'set-variable', agent }}.`;
  if (code === 'INVALID_OPTION') return advise`${{ action: 'list-agent-options', agent }} describes them.`;
  const said = stderr ? `It last printed:\n${stderr.split('\n').slice(-10).join('\n')}\n` : '';
  return advise`${said}${{ action: 'run-doctor', agent }} checks how it starts.`;
}
