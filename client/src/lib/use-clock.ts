import { type Moment, momentIn } from '@contract/dates';
import { useSyncExternalStore } from 'react';
import { useStudio } from './studio';

const TICK_MS = 30_000;

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** Re-renders whenever this reading of the clock changes. */
export function useClock<Reading extends string | boolean>(read: (now: Date) => Reading): Reading {
  return useSyncExternalStore(onTick, () => read(new Date()));
}

/** The day and time in the studio, for cut-offs. */
export function useNow(): Moment {
  const { time_zone } = useStudio().settings;
  return useClock((now) => momentIn(time_zone, now));
}
