import type { ScheduleSettings, SessionSettings, StartRequest } from '@slipway/client/settings';
import type { Problem } from '@slipway/errors';

type Owned<T> = T & { readonly owner?: string };

export interface PresentSession {
  readonly settings: SessionSettings;
  readonly owner?: string;
  /** `down`: it should run, and does not. */
  readonly state: 'up' | 'down' | 'stopped';
  /** The settings that are stored, and that its running agent does not have yet. */
  readonly pending: readonly string[];
}

export type ScheduleEntry = Owned<
  ScheduleSettings & { readonly name: string; readonly session: string; readonly text: string }
>;

/** A setting that cannot hold. Without `key`, it is the whole that cannot. */
type Refusal = Problem & { readonly key?: string };

/** Where a crew lives. `sessions` is what `openSessions` of `@slipway/sessions` gives. */
export interface CrewHome {
  readonly sessions: {
    listSettings(name?: string): Promise<PresentSession[]>;
    checkSettings(settings: SessionSettings): Promise<Refusal[]>;
    start(
      request: Owned<StartRequest>,
    ): Promise<{ readonly warnings: readonly Problem[]; readonly session: { readonly state: string } }>;
    configure(
      settings: Owned<SessionSettings>,
    ): Promise<{ readonly applies: 'now' | 'after-turn' | 'at-start' }>;
    restart(
      name: string,
    ): Promise<{ readonly warnings: readonly Problem[]; readonly session: { readonly state: string } }>;
    stop(name: string): Promise<unknown>;
    remove(name: string): Promise<unknown>;
    readonly schedules: {
      /** `shown` is the text with its secrets hidden. */
      listSettings(): Promise<(ScheduleEntry & { readonly shown: string })[]>;
      check(schedule: ScheduleEntry, session: SessionSettings): Promise<Refusal[]>;
      add(schedule: ScheduleEntry): Promise<unknown>;
      remove(name: string): Promise<unknown>;
    };
  };
  /** The session of each Slack channel. */
  readonly channels: Readonly<Record<string, string>>;
  linkChannel(channel: string, session: string | null): Promise<unknown>;
}

export const channelOf = ({ channels }: Pick<CrewHome, 'channels'>, session: string): string | undefined =>
  Object.keys(channels).find((id) => channels[id] === session);
