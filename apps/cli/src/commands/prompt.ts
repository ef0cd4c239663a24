import { isatty } from 'node:tty';
import {
  applyPolicy,
  type AcpSession,
  type ApprovalPolicy,
  type PermissionRequest,
  type SessionOptions,
} from '@slipway/acp-client';
import { describeRequest, findFailureIn } from '@slipway/acp-host';
import type { Rules } from '@slipway/approval';
import type { LaunchPlan } from '@slipway/launch';
import { rulesFor } from '@slipway/sessions';
import { withAgent } from '../acp-agent.js';
import { openResolver, readOverrides } from '../context.js';
import { CommandError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { confirmOnTerminal } from '../ui/confirm.js';
import { readPrompt } from '../ui/input.js';
import { printWarnings } from '../ui/output.js';
import { oneLine, printable } from '../ui/style.js';
import { jsonView, textView, type TurnView } from '../ui/turn-view.js';

interface Flags extends LaunchFlags, Pick<SessionOptions, 'model' | 'mode' | 'effort'> {
  readonly resume?: string;
  readonly timeout?: number;
  readonly approve?: ApprovalPolicy;
  readonly allow?: string[];
  readonly deny?: string[];
  readonly json?: boolean;
}

const SILENCE_MS = 30_000;

export async function prompt(agent: string, source: string, flags: Flags): Promise<void> {
  const text = await readPrompt(source);
  const { approve = isatty(2) ? 'ask' : 'none', model, mode, effort, timeout = Infinity } = flags;
  let plan: LaunchPlan | undefined;
  const view = flags.json ? jsonView() : textView((line) => plan?.resolution.redact(line) ?? line);

  try {
    const resolver = await openResolver(flags);
    const rules = rulesFor(resolver.catalog.get(agent), {
      ...flags,
      cwd: resolver.cwd,
      home: process.env.HOME,
    });
    const asking = approve === 'all' && rules.isEmpty ? undefined : 'required';
    plan = await resolver.plan({ agent, acp: true, asking, overrides: readOverrides(flags) });
    const { acpNotices, acpFailures, acpTranscripts } = plan.resolution.agent ?? {};
    const quirks = {
      noticePattern: acpNotices,
      failurePattern: acpFailures,
      findFailure: acpTranscripts && findFailureIn(acpTranscripts(plan.env)),
    };

    const deadline = performance.now() + timeout;
    const left = (most = Infinity): number =>
      Math.min(most, Math.max(1, Math.round(deadline - performance.now())));
    // Until the turn begins, Ctrl-C ends the agent. From then on it cancels the turn, so that the session stays sound.
    const starting = new AbortController();
    const end = (): void => starting.abort();
    interruptSignal().addEventListener('abort', end);

    const stopReason = await withAgent(
      plan,
      { signal: starting.signal, timeoutMs: left(60_000) },
      async (client) => {
        // A mode that was asked for, such as `acceptEdits`, allows more than the default policy would.
        const policy = rules.isEmpty ? (flags.approve ?? (mode ? 'ask' : approve)) : 'none';
        const wanted = { model, mode, effort, policy, ...quirks, timeoutMs: left(60_000) };
        const session = await (flags.resume
          ? client.resumeSession(flags.resume, wanted)
          : client.newSession(wanted));
        interruptSignal().removeEventListener('abort', end);
        return runTurn(session, text, view, { approve, rules }, left());
      },
    );
    view.end(stopReason);
    if (interruptSignal().aborted)
      throw new CommandError('The turn was interrupted', 'Continue it with --resume.');
    if (stopReason !== 'end_turn')
      throw new CommandError(`The turn ended early: ${stopReason}`, 'Continue it with --resume.');
  } catch (error) {
    if (!(error instanceof CommandError)) view.failure(error as Error);
    throw error;
  }
}

async function runTurn(
  session: AcpSession,
  text: string,
  view: TurnView,
  { approve, rules }: { approve: ApprovalPolicy; rules: Rules },
  timeoutMs: number,
): Promise<string> {
  view.session(session.id);
  const message = `No reply after ${SILENCE_MS / 1000} s. An agent whose key or address is wrong may retry in silence.`;
  const silence = setTimeout(() => printWarnings([{ message }]), SILENCE_MS).unref();
  const { stopReason } = await session.prompt(text, {
    timeoutMs,
    signal: interruptSignal(),
    onUpdate(update, { startsMessage }) {
      if (/^(agent|tool)_/.test(update.sessionUpdate)) clearTimeout(silence);
      view.update(update, startsMessage);
    },
    async onPermission(request) {
      const verdict = rules.decide(request.toolCall);
      const allowed = verdict?.allowed ?? applyPolicy(approve, request) ?? (await askPerson(request));
      view.permission(request.toolCall, allowed, verdict?.rules);
      return allowed;
    },
  });
  return stopReason;
}

function askPerson({ toolCall, signal }: PermissionRequest): Promise<boolean> {
  const title = toolCall.title ?? toolCall.kind ?? 'this';
  const whole = describeRequest(toolCall);
  return confirmOnTerminal(
    `${whole === title ? '' : `${printable(whole)}\n`}Allow ${oneLine(title)}?`,
    signal,
  );
}
