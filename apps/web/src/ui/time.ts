/** Such as "Mon, Jan 4, 09:00". Without a zone, it is the browser's. */
export function formatTime(iso: string, timeZone?: string): string {
  const time = new Date(iso);
  return time.toLocaleString(undefined, {
    timeZone,
    year: time.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

export function startOfYesterday(): string {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1).toISOString();
}

/** Such as "45 s", "12 min" or "1 h 5 min". */
export function formatSpan(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return `${Math.round(ms / 1000)} s`;
  return [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ');
}
