const FIELDS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
} as const;

/** Such as `2027-03-01 08:00:00`, by the clocks of `timeZone` or of this machine. `timeZoneName` appends the zone. */
export function formatLocalIso(
  time: Date | number | string,
  zone: Pick<Intl.DateTimeFormatOptions, 'timeZone' | 'timeZoneName'> = {},
): string {
  // The Swedish locale's format is that of ISO 8601, but beside a zone's name it pads the hour only if asked.
  return new Date(time).toLocaleString('sv', { ...FIELDS, ...zone });
}
