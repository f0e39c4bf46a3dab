import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { hasStarted } from '@contract/time-requests';
import { useStudio } from '@/lib/studio';
import { useNow } from '@/lib/use-clock';
import { Notice } from '@/ui/States';
import { isComplete, type RequestValues } from './request-values';
import { briefOf, formatWithWeekday } from './request-words';
import type { Booked } from './use-booked';

/** Warns of what would get these requests refused, or could not be undone. */
export function Cautions({ about, booked }: { about: RequestValues[]; booked: Booked }): ReactNode {
  const { me } = useStudio();
  const now = useNow();
  const asked = about.filter(isComplete);
  const clash = asked.map(booked.clashOf).find(Boolean);
  const started = asked.findLast((each) => each.member_id === me.id && hasStarted(each, now));

  if (clash)
    return (
      <Notice tone="warning">
        {t('{day} already has a request for that time: {request}.', {
          day: formatWithWeekday(clash.date),
          request: briefOf(clash),
        })}
      </Notice>
    );
  return (
    started && (
      <Notice tone="warning">
        {t('{day} has already started. Once this is sent, only HR can change or delete it.', {
          day: formatWithWeekday(started.date),
        })}
      </Notice>
    )
  );
}
