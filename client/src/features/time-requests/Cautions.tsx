import type { ReactNode } from 'react';
import { hasStarted } from '@contract/time-requests';
import { useStudio } from '@/lib/studio';
import { useNow } from '@/lib/use-clock';
import { Notice } from '@/ui/States';
import { isComplete, type RequestValues } from './request-values';
import { briefOf, formatWeekday } from './request-words';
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
        {formatWeekday(clash.date)} already has a request for that time: {briefOf(clash)}.
      </Notice>
    );
  return (
    started && (
      <Notice tone="warning">
        {formatWeekday(started.date)} has already started. Once this is sent, only HR can change or
        delete it.
      </Notice>
    )
  );
}
