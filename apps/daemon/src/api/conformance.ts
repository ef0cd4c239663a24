// The API answers with the packages' own values. The compiler fails here if a schema and its package's type differ in any field.
import type { Explanation } from '@slipway/checks';
import type * as api from '@slipway/client';
import type { CheckResult, OfferedFix } from '@slipway/doctor';
import type { DaemonInfo } from '@slipway/service';
import type * as own from '@slipway/sessions';
import type { DaemonAddress } from './handlers.js';

/** Makes every key required, so that an optional field which one side lacks counts as a difference. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>[]
  : T extends object
    ? { [Key in keyof T & string]: Fields<T[Key]> }
    : T;

type Same<A extends B, B extends Back, Back = A> = true;

type Answer<Name extends keyof api.Operations['sessions']> = Fields<
  api.OutputOf<api.Operations['sessions'][Name]>
>;
type Result<Name extends keyof own.Sessions> = own.Sessions[Name] extends (
  ...args: never[]
) => Promise<infer T>
  ? Fields<T>
  : never;
type Cursors = 'cursor' | 'earlier';

export type Conformance = [
  Same<Answer<'status'>, Result<'status'>>,
  Same<Answer<'start'>, Result<'start'>>,
  Same<Answer<'restart'>, Result<'restart'>>,
  Same<Answer<'remove'>, Result<'remove'>>,
  Same<Answer<'send'>, Result<'send'>>,
  Same<Answer<'interrupt'>, Result<'interrupt'>>,
  Same<Answer<'history'>, Result<'history'>>,
  Same<Answer<'usage'>, Result<'usage'>>,
  Same<Answer<'resend'>['receipts'], Result<'resend'>>,
  Same<Answer<'queue'>['queue'], Result<'queue'>>,
  Same<Answer<'drift'>['sessions'], Result<'drift'>>,
  Same<Omit<Answer<'conversation'>, Cursors | 'transcript'>, Omit<Result<'conversation'>, Cursors>>,
  Same<Fields<api.Reply>, Result<'ask'>>,
  Same<Fields<api.Schedule>, Fields<own.Schedule>>,
  Same<Fields<api.InputOf<api.Operations['schedules']['add']>>, Fields<Omit<own.NewSchedule, 'owner'>>>,
  Same<Fields<api.Notice>, Fields<own.Notice>>,
  Same<Fields<api.TerminalJob>, Fields<own.TerminalJob>>,
  Same<Fields<api.CheckResult>, Fields<Omit<CheckResult, 'fix'> & { fix?: Omit<OfferedFix, 'run'> }>>,
  Same<Fields<api.Explanation>, Fields<Explanation>>,
  Same<Fields<DaemonAddress>, Fields<DaemonInfo>>,
];
