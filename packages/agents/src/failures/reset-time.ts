// Pure: the time at which an agent says that its limit is reset.
import { TZDate } from '@date-fns/tz';
import { parseDuration } from '@slipway/time';

const LEAD = String.raw`(?:resets?|try again|retry|available again)\s+`;
const DELAY = new RegExp(
  String.raw`(?:${LEAD}(?:in|after)\s+|please wait |retryDelay\W+)(?:~|about )?((?:[\d.]+ ?[a-z]+[, ]*(?:and )?)+)`,
  'i',
);
const ISO = new RegExp(
  String.raw`${LEAD}(?:at |on )?(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::[\d.]+)?) ?(Z|UTC|[+-]\d\d:\d\d)`,
  'i',
);
const EPOCH = /(?:limit reached\||resets_at\\*"?: ?)(\d{10})\b/i;
// Such as "resets 3pm (Europe/Paris)" and "try again at Dec 27th, 2026 3:05 PM".
const CLOCK = new RegExp(
  String.raw`${LEAD}(?:at |on )?(?:(?<weekday>sun|mon|tue|wed|thu|fri|sat)[a-z]*,? (?:at )?)?(?:(?<month>[a-z]{3})[a-z]* (?<day>\d\d?)[a-z]{0,2},? (?:\d{4},? )?(?:at )?)?(?<hour>\d\d?)(?=:\d\d|\s?[ap]m)(?::(?<minute>\d\d))?\s?(?<half>[ap]m)?(?: \((?<zone>[\w/+-]+)\))?`,
  'i',
);

const DAY_MS = 86_400_000;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sun mon tue wed thu fri sat'.split(' ');
// A monthly limit is the longest.
const FURTHEST_MS = 32 * DAY_MS;

export const isPlausibleReset = (time: number | undefined, saidAt: number): boolean =>
  time !== undefined && time > saidAt && time < saidAt + FURTHEST_MS;

/** `saidAt` is when the agent said so. A time without a zone is this machine's. */
export function findResetTime(words: string, saidAt: number): number | undefined {
  const [, date, clock, offset = ''] = ISO.exec(words) ?? [];
  const time =
    Number(EPOCH.exec(words)?.[1]) * 1000 ||
    Date.parse(`${date}T${clock}${offset.replace(/utc/i, 'Z')}`) ||
    readDelay(words, saidAt) ||
    readClock(words, saidAt);
  return isPlausibleReset(time, saidAt) ? Math.round(time) : undefined;
}

function readDelay(words: string, saidAt: number): number {
  const parts = [
    ...(DELAY.exec(words)?.[1]
      ?.toLowerCase()
      .matchAll(/[\d.]+ ?[a-z]+/g) ?? []),
  ];
  const delays = parts.map(([part]) => parseDuration(part) ?? 0);
  return parts.length > 0 ? delays.reduce((sum, ms) => sum + ms, saidAt) : Number.NaN;
}

function readClock(words: string, saidAt: number): number {
  const { weekday, month, day, hour, minute = '0', half, zone } = CLOCK.exec(words)?.groups ?? {};
  if (hour === undefined) return Number.NaN;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const candidates = [0, 1].map((later) => {
    const time = new TZDate(saidAt, zone);
    if (month) time.setFullYear(time.getFullYear() + later, MONTHS.indexOf(month.toLowerCase()), Number(day));
    else if (weekday)
      time.setDate(
        time.getDate() + ((WEEKDAYS.indexOf(weekday.toLowerCase()) - time.getDay() + 7) % 7) + 7 * later,
      );
    else time.setDate(time.getDate() + later);
    return time.setHours(hours, Number(minute), 0, 0);
  });
  // Agents leave out the seconds, so a time that has only just passed is not tomorrow's.
  return candidates.find((time) => time > saidAt - 15 * 60_000) ?? Number.NaN;
}
