import { formatInstant } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useClock } from '@/lib/use-clock';

const MINUTE_MS = 60_000;

/** Relative for the first day, and a date after that. */
export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const exact = formatInstant(instant, useStudio().settings.time_zone);
  const words = useClock((now) => {
    const minutes = Math.floor((now.getTime() - Date.parse(instant)) / MINUTE_MS);
    if (minutes < 1) return t('Just now');
    if (minutes < 60) return t('{minutes} min ago', { minutes });
    return minutes < 24 * 60 ? t('{hours} h ago', { hours: Math.floor(minutes / 60) }) : exact;
  });
  return (
    <time className="time muted small" dateTime={instant} title={exact}>
      {words}
    </time>
  );
}

export function Instant({ of }: { of: string }): ReactNode {
  return <time dateTime={of}>{formatInstant(of, useStudio().settings.time_zone)}</time>;
}
