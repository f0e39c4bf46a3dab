import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { readsTimeDashboard } from '@contract/people';
import { BalanceDrawer } from '@/features/hr/BalanceDrawer';
import { LinkedRequest } from '@/features/payroll/LinkedRequest';
import { Calendar } from '@/features/time-requests/Calendar';
import { RequestListDrawer } from '@/features/time-requests/RequestListDrawer';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Drawer } from '@/ui/Drawer';
import { PayrollMonth } from '../payroll/PayrollMonth';

export default function CalendarPage(): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const view = url.text('view');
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
            <Button onClick={() => url.set({ view: 'dashboard' })}>{t('HR Dashboard')}</Button>
          )
        }
      />
      {view === 'requests' && <RequestListDrawer onClose={closeView} />}
      {view === 'dashboard' && readsTimeDashboard(me) && (
        <Drawer label={t('HR Dashboard')} isWide onClose={closeView}>
          <PayrollMonth />
        </Drawer>
      )}
      <BalanceDrawer />
      <LinkedRequest />
    </>
  );
}
