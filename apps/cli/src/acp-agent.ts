import { AcpError, type AcpAgent } from '@slipway/acp-client';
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
      ? Object.assign(error, { hint: advise(error, plan.resolution.agent?.id ?? '') })
      : error;
  } finally {
    await agent?.close();
  }
}

function advise({ code, details: { stderr } }: AcpError, id: string): string {
  if (code === 'AUTH_REQUIRED')
    return `Run \`slipway login ${id}\`, or set its key with \`slipway vars set ${id} NAME\`.`;
  if (code === 'INVALID_OPTION') return `\`slipway options ${id}\` describes them.`;
  const said = stderr ? `It last printed:\n${stderr.split('\n').slice(-10).join('\n')}\n` : '';
  return `${said}\`slipway doctor ${id} --launch\` checks how it starts.`;
}
