import {
  AcpError,
  attachFiles,
  checkPolicy,
  connectAgent,
  type AcpAgent,
  type AcpSession,
  type PromptOptions,
  type SessionOptions,
  type TurnResult,
} from '@slipway/acp-client';
import type { Ending } from '../journal/records.js';
import { findFailureIn } from '../own-transcripts.js';
import type { HostStatus } from '../protocol.js';
import type { HostSettings } from '../settings.js';
import type { Prompt } from './turn.js';

const LATE_TEXT_MS = 120;

/** A started agent, with its one session. */
export interface Conversation {
  readonly agent: AcpAgent;
  readonly session: AcpSession;
  readonly warnings: HostStatus['warnings'];
}

export interface OpenOptions extends Pick<SessionOptions, 'betweenTurns'> {
  readonly env: Readonly<Record<string, string>>;
  readonly resumeId?: string;
  readonly redact: (text: string) => string;
  readonly signal: AbortSignal;
}

/** Starts the agent, and resumes the conversation or begins one. If that fails, no process is left. */
export async function openConversation(
  {
    argv: [command = '', ...args],
    model,
    mode,
    effort,
    approve = 'ask',
    allow = [],
    deny = [],
    toleratesMode,
    mcpServers,
    noticePattern,
    failurePattern,
    ownTranscripts,
    startTimeoutMs = 30_000,
  }: HostSettings,
  { env, resumeId, betweenTurns, redact, signal }: OpenOptions,
): Promise<Conversation> {
  const agent = await connectAgent({
    command,
    args,
    env,
    cwd: process.cwd(),
    redact,
    signal,
    takesQuestions: approve === 'ask',
    timeoutMs: startTimeoutMs,
  });
  const wanted: SessionOptions = {
    model,
    mode,
    effort,
    // The strictest policy keeps it in a mode in which every request reaches the rules.
    policy:
      allow.length + deny.length > 0 ? 'none' : toleratesMode && approve !== 'all' ? undefined : approve,
    mcpServers,
    betweenTurns,
    noticePattern: noticePattern === undefined ? undefined : new RegExp(noticePattern),
    failurePattern: failurePattern === undefined ? undefined : new RegExp(failurePattern),
    findFailure: ownTranscripts && findFailureIn(ownTranscripts),
    timeoutMs: startTimeoutMs,
  };
  const warnings = [];
  try {
    const resumed =
      resumeId === undefined
        ? undefined
        : await resume(agent, resumeId, { ...wanted, timeoutMs: 4 * startTimeoutMs });
    if (typeof resumed === 'string')
      warnings.push({
        code: 'NOT_RESUMED',
        message: `${resumed}, so a new one has begun. The old one's id is ${resumeId}`,
      });
    const session = typeof resumed === 'object' ? resumed : await agent.newSession(wanted);
    // Under `ask`, an agent that has no stricter mode stays in one that edits without asking.
    const gap = (!wanted.policy || !mode) && checkPolicy(session.settings, wanted.policy);
    if (gap) warnings.push({ code: 'MODE_DOES_NOT_ASK', message: gap });
    return { agent, session, warnings };
  } catch (error) {
    await agent.close();
    throw error;
  }
}

/** The session, or the reason why it is gone for good. A failure that may pass is thrown, so that the next start tries again. */
async function resume(agent: AcpAgent, id: string, wanted: SessionOptions): Promise<AcpSession | string> {
  try {
    return await agent.resumeSession(id, wanted);
  } catch (error) {
    if (!(error instanceof AcpError)) throw error;
    if (error.details.sessionMissing) return 'The agent no longer has the conversation';
    if (error.details.cannotResume) return 'The agent cannot resume a conversation';
    if (error.code !== 'AGENT_ERROR') throw error;
    const message = `The conversation ${id} could not be resumed. ${error.message}`;
    throw Object.assign(new Error(message), { code: 'RESUME_FAILED' });
  }
}

/** An error in one text, with the last of what the agent printed. */
export function describeFailure(error: unknown): { code: string; message: string } {
  const { code = 'FAILED', message } = error as Error & { code?: string };
  const said = error instanceof AcpError && error.details.stderr?.split('\n').slice(-5).join('\n');
  return { code, message: said ? `${message}. It last printed:\n${said}` : message };
}

async function contentOf(
  agent: AcpAgent,
  { text, files = [] }: Prompt,
): Promise<Parameters<AcpSession['prompt']>[0]> {
  return files.length > 0 ? [{ type: 'text', text }, ...(await attachFiles(agent, files))] : text;
}

/** Whether the running turn has taken the prompt. */
export async function steerTurn({ agent, session }: Conversation, prompt: Prompt): Promise<boolean> {
  return contentOf(agent, prompt)
    .then((content) => session.steer(content))
    .catch(() => false);
}

/** Runs one turn, and says how it ended. Nothing, if the agent itself has ended meanwhile. */
export async function runTurn(
  { agent, session }: Conversation,
  prompt: Prompt,
  listeners: PromptOptions,
  { sendsTextInTime }: HostSettings,
): Promise<(Ending & Pick<TurnResult, 'tokens'>) | undefined> {
  try {
    const { stopReason, tokens } = await session.prompt(await contentOf(agent, prompt), {
      ...listeners,
      cancelGraceMs: Infinity,
      lateTextMs: sendsTextInTime ? 0 : LATE_TEXT_MS,
      keepsText: false,
    });
    // A cancelled turn also ends quietly when the agent is closed or dies, which is no answer.
    if (agent.ended.aborted && stopReason === 'cancelled') return undefined;
    const isEarly = stopReason !== 'end_turn' && stopReason !== 'cancelled';
    return { stopReason, tokens, error: isEarly ? `The turn ended early: ${stopReason}` : undefined };
  } catch (error) {
    if (error === agent.ended.reason) return undefined;
    const { message } = describeFailure(error);
    if (error instanceof AcpError && error.code === 'PROMPT_BLOCKED')
      return { stopReason: 'blocked', error: message };
    // Gemini gives the HTTP status as the error's code, and not always in its words.
    const { rpcCode: status = 0, cause, resetAt } = error instanceof AcpError ? error.details : {};
    return {
      stopReason: 'error',
      error: status >= 400 && !message.includes(String(status)) ? `${message} (HTTP ${status})` : message,
      cause,
      resetAt,
    };
  }
}
