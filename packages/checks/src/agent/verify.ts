// One small turn, which is the only proof that a credential is valid.
import { rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { AcpError } from '@slipway/acp-client';
import type { Agent } from '@slipway/agents';
import { agentsOwnWords, diagnoseFailure, type FailureFields } from '@slipway/agents/failures';
import type { CheckContext } from '@slipway/doctor';
import { advise } from '@slipway/errors';
import { connectAcp } from '@slipway/launch';
import { formatLocalIso } from '@slipway/time';
import type { Note, Pass } from '../pass.js';

export interface Verification {
  readonly result: 'accepted' | 'refused' | 'limit' | 'unknown';
  /** An ISO time. */
  readonly resetAt?: string;
  /** The agent's own words. */
  readonly message?: string;
}

const PROMPT = 'Reply with the word OK, and use no tool.';
const TIMEOUT_MS = 60_000;
const TOO_SLOW: Verification = {
  result: 'unknown',
  message: `it gave no answer in ${TIMEOUT_MS / 1000} s, and may be retrying after a limit or an outage`,
};

/** By the agent's own mode for one reply where it has one, since only that can do without tools and a transcript. */
export async function verifyCredential(
  agent: Agent,
  pass: Pass,
  context: CheckContext,
  installed: { readonly command: boolean; readonly acp: boolean },
): Promise<Verification> {
  if (agent.oneReply && installed.command) return askOnce(agent, pass, context);
  return installed.acp
    ? askOverAcp(agent, pass, context)
    : { result: 'unknown', message: 'that needs its ACP program' };
}

async function askOnce(
  { id, oneReply }: Agent,
  { resolver, overrides }: Pass,
  context: CheckContext,
): Promise<Verification> {
  const args = [...(oneReply?.args ?? []), PROMPT];
  const plan = await resolver.plan({
    agent: id,
    args,
    unattended: true,
    overrides: { ...oneReply?.vars, ...overrides },
  });
  const { exitCode, stopped, stdout, stderr, startFailure } = await context.exec(
    [plan.command, ...plan.args],
    {
      env: plan.env,
      timeoutMs: TIMEOUT_MS,
    },
  );
  if (startFailure) return { result: 'unknown', message: startFailure };
  if (exitCode === 0) return { result: 'accepted' };
  const lines = stripVTControlCharacters(`${stderr}\n${stdout}`)
    .split('\n')
    .filter((line) => line.trim());
  const telling = lines.map((line) => judge(line)).findLast(({ result }) => result !== 'unknown');
  return telling ?? (stopped ? TOO_SLOW : judge(lines.at(-1) ?? `it exited with status ${exitCode}`));
}

async function askOverAcp(
  agent: Agent,
  { resolver, overrides }: Pass,
  { signal }: CheckContext,
): Promise<Verification> {
  const plan = await resolver.plan({
    agent: agent.id,
    acp: true,
    asking: 'preferred',
    overrides: { ...agent.oneReply?.vars, ...overrides },
  });
  let [client, id]: [Awaited<ReturnType<typeof connectAcp>>?, string?] = [];
  try {
    client = await connectAcp(plan, { signal });
    const session = await client.newSession({
      noticePattern: agent.acpNotices,
      failurePattern: agent.acpFailures,
    });
    ({ id } = session);
    const { text } = await session.prompt(PROMPT, { timeoutMs: TIMEOUT_MS, signal });
    return text ? { result: 'accepted' } : { result: 'unknown', message: 'its turn ended without a reply' };
  } catch (error) {
    if (!(error instanceof AcpError)) throw error;
    if (error.code === 'TIMEOUT') return TOO_SLOW;
    const { cause, resetAt, rpcCode = 0 } = error.details;
    return judge(`${error.message}${rpcCode >= 400 ? ` (HTTP ${rpcCode})` : ''}`, {
      resetAt,
      cause: error.code === 'AUTH_REQUIRED' ? 'auth' : cause,
    });
  } finally {
    if (id) await client?.deleteSession(id).catch(() => {});
    await client?.close();
    const file =
      id && agent.terminal?.findTranscript?.(resolve(plan.cwd, agent.terminal.configFolder(plan.env)), id);
    if (file)
      await rm(basename(dirname(file)) === id ? dirname(file) : file, { recursive: true, force: true });
  }
}

function judge(words: string, fields?: FailureFields): Verification {
  const { cause, resetAt, isPassing } = diagnoseFailure(words, Date.now(), fields);
  return {
    result: cause === 'limit' ? cause : cause === 'auth' && !isPassing ? 'refused' : 'unknown',
    resetAt: resetAt ? new Date(resetAt).toISOString() : undefined,
    message: agentsOwnWords(words).trim().slice(0, 300),
  };
}

export function noteOfVerification({ id }: Agent, { result, resetAt, message }: Verification): Note[] {
  if (result === 'accepted') return [];
  if (result === 'unknown')
    return [{ status: 'warn', text: `Its credential could not be verified: ${message}` }];
  if (result === 'limit')
    return [
      {
        status: 'warn',
        text: `Its credential is at a limit${resetAt ? ` until ${formatLocalIso(resetAt)}` : ''}: ${message}`,
      },
    ];
  const advice = advise`Use ${{ action: 'set-variable', agent: id }} or ${{ action: 'login', agent: id }}.`;
  return [{ status: 'fail', text: `Its credential was refused: ${message}`, advice }];
}
