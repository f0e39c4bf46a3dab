import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { useLive } from '@/lib/live/hooks';
import { StudioContext } from '@/lib/studio';
import { Loaded } from '@/ui/States';
import { studioQuery } from './queries';

const TICK_MS = 30_000;

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

export function StudioProvider({ children }: { children: ReactNode }): ReactNode {
  const loaded = useLive(studioQuery);
  const timeZone = loaded.data?.settings.time_zone ?? DEFAULT_TIME_ZONE;
  const today = useSyncExternalStore(onTick, () => dayIn(timeZone, new Date()));
  const studio = useMemo(
    () => (loaded.data ? { ...loaded.data, today } : null),
    [loaded.data, today],
  );

  return (
    <Loaded from={loaded} skeleton={<></>}>
      {() => <StudioContext value={studio}>{children}</StudioContext>}
    </Loaded>
  );
}
