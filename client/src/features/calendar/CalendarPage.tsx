import type { ComponentType, ReactNode } from 'react';
import { type ViewerRule, worksHere } from '@contract/people';
import { readsTimeDashboard } from '@contract/time-requests';
import { BalanceDrawer } from '@/features/hr/BalanceDrawer';
import { DashboardDrawer } from '@/features/payroll/DashboardDrawer';
import { LinkedRequest } from '@/features/payroll/LinkedRequest';
import { Calendar } from '@/features/time-requests/Calendar';
import { RequestListDrawer } from '@/features/time-requests/RequestListDrawer';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';

interface View {
  isFor: ViewerRule;
  Drawer: ComponentType<{ onClose: () => void }>;
}

const VIEWS: Record<string, View> = {
  requests: { isFor: worksHere, Drawer: RequestListDrawer },
  dashboard: { isFor: readsTimeDashboard, Drawer: DashboardDrawer },
};

export default function CalendarPage(): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const view = VIEWS[url.choice('view', Object.keys(VIEWS)) ?? ''];
  // Closing removes the drawer's filters from the URL, and returns to the dashboard if it came from there.
  const closeView = (): void => {
    const calendar = { month: url.text('month'), team: url.text('team') };
    const dashboard = { view: 'dashboard', sheet: url.text('sheet'), q: url.text('q') };
    url.replaceAll({ ...calendar, ...(url.text('from') === 'dashboard' && dashboard) });
  };

  return (
    <>
      <Calendar
        tools={
          readsTimeDashboard(me) && (
            <Button onClick={() => url.set({ view: 'dashboard' })}>HR Dashboard</Button>
          )
        }
      />
      {view?.isFor(me) && <view.Drawer onClose={closeView} />}
      <BalanceDrawer />
      <LinkedRequest />
    </>
  );
}
