import type { ApprovalPolicy, SessionOptions } from '@slipway/acp-client';
import * as z from 'zod/mini';
import type { OwnTranscripts } from './own-transcripts.js';

export interface HostOptions {
  /** The agent's program and arguments. */
  readonly argv: readonly string[];
  /** The agent's whole environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Where the host listens. Its folder must be private, since whoever can connect can prompt the agent. */
  readonly socket: string;
  /** It is made if it is missing, and else added to. */
  readonly journal: string;
  /** The conversation to go on with. If the journal has no turn yet, a new one begins. */
  readonly conversationId?: string;
  /** That conversation began elsewhere, so it is resumed whatever the journal has. */
  readonly isAdopted?: boolean;
  readonly mcpServers?: SessionOptions['mcpServers'];
  readonly model?: string;
  readonly mode?: string;
  readonly effort?: string;
  /** Default: `ask`. The agent is kept in a mode in which it holds, and does not start if there is none. */
  readonly approve?: ApprovalPolicy;
  /** Rules of `@slipway/approval`, which count before the policy. With any, the agent is kept in the mode that asks. */
  readonly allow?: readonly string[];
  readonly deny?: readonly string[];
  /** Starts with a warning, even in a mode in which the policy cannot hold. */
  readonly toleratesMode?: boolean;
  /** The variables whose values are kept out of the journal, besides those named like a credential. */
  readonly secretNames?: readonly string[];
  /** A file of `@slipway/redaction`, whose secrets are kept out too. It is read again when it changes. */
  readonly fingerprintFile?: string;
  /** The source of a regular expression for the remarks that the agent sends as if they were the model's text. */
  readonly noticePattern?: string;
  /** The same for an error that it sends as the model's last text. */
  readonly failurePattern?: string;
  /** For an agent that records a failed turn only there. */
  readonly ownTranscripts?: OwnTranscripts;
  /** The tokens that the agent reports for a turn are not that turn's, and stay out of the journal. */
  readonly misreportsTokens?: boolean;
  /** No text need be waited for after the end of a turn. */
  readonly sendsTextInTime?: boolean;
  /** For each step of the agent's start. Loading a conversation has four times as long. Default: 30,000. */
  readonly startTimeoutMs?: number;
  /** The Node that runs the host. Default: this process's executable, which may be Electron. */
  readonly node?: string;
}

/** What the host's process is told. The agent's environment is the host's own, with `restoredEnv` over it. */
export interface HostSettings extends Omit<HostOptions, 'env' | 'node'> {
  readonly restoredEnv: Readonly<Record<string, string | null>>;
}

export const SETTINGS_VARIABLE = 'SLIPWAY_HOST_SETTINGS';

export function parseSettings(json: string): HostSettings {
  const [text, maybe] = [z.string(), z.optional(z.string())];
  return z
    .object({
      argv: z.array(text),
      socket: text,
      journal: text,
      conversationId: maybe,
      isAdopted: z.optional(z.boolean()),
      mcpServers: z.optional(z.custom<HostOptions['mcpServers']>(Array.isArray)),
      model: maybe,
      mode: maybe,
      effort: maybe,
      approve: z.optional(z.enum(['ask', 'none', 'reads', 'all'])),
      allow: z.optional(z.array(text)),
      deny: z.optional(z.array(text)),
      toleratesMode: z.optional(z.boolean()),
      secretNames: z.optional(z.array(text)),
      fingerprintFile: maybe,
      noticePattern: maybe,
      failurePattern: maybe,
      ownTranscripts: z.optional(
        z.object({
          folder: text,
          format: z.custom<OwnTranscripts['format']>((format) => typeof format === 'string'),
        }),
      ),
      misreportsTokens: z.optional(z.boolean()),
      sendsTextInTime: z.optional(z.boolean()),
      startTimeoutMs: z.optional(z.number()),
      restoredEnv: z.record(text, z.nullable(text)),
    })
    .parse(JSON.parse(json));
}
