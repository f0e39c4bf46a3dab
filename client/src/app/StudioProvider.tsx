import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { type ReactNode, useMemo } from 'react';
import { isMaintenance, messageOf } from '@/lib/api/client';
import { useLive } from '@/lib/live/hooks';
import { StudioContext } from '@/lib/studio';
import { useClock } from '@/lib/use-clock';
import { Loaded } from '@/ui/States';
import { MaintenancePage } from './Maintenance';
import { studioQuery } from './queries';
import { useMemberLocale } from './use-member-locale';

export function StudioProvider({ children }: { children: ReactNode }): ReactNode {
  const loaded = useLive(studioQuery);
  const dateStyle = useMemberLocale(loaded.data?.me);
  const timeZone = loaded.data?.settings.time_zone ?? DEFAULT_TIME_ZONE;
  const today = useClock((now) => dayIn(timeZone, now));
  const studio = useMemo(
    () => (loaded.data ? { ...loaded.data, today } : null),
    [loaded.data, today],
  );

  if (isMaintenance(loaded.error)) return <MaintenancePage title={messageOf(loaded.error)} />;

  return (
    <Loaded from={loaded} skeleton={<></>}>
      {() =>
        dateStyle && (
          <StudioContext key={dateStyle} value={studio}>
            {children}
          </StudioContext>
        )
      }
    </Loaded>
  );
}
