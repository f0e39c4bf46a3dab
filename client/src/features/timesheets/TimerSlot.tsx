import { lazy } from '@/lib/lazy';
import { type ReactNode } from 'react';
import { useLive } from '@/lib/live/hooks';
import { timersQuery } from './timer-query';

const RunningTimer = lazy(() => import('./RunningTimer'));

/** Loads no more code until a timer runs. */
export function TimerSlot(): ReactNode {
  const timer = useLive(timersQuery).data?.[0];
  return timer && <RunningTimer key={timer.id} timer={timer} />;
}
