import { Contact, PartyPopper, Settings2 } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { decidesTime, keepsEmployment, type ViewerRule, worksHere } from '@contract/people';
import { readsTimeDashboard } from '@contract/time-requests';
import { DashboardDrawer } from '@/features/payroll/DashboardDrawer';
import { EmployeesDrawer } from '@/features/payroll/EmployeesDrawer';
import { HolidaysDrawer } from '@/features/payroll/HolidaysDrawer';
import { Calendar } from '@/features/time-requests/Calendar';
import { RequestDrawer } from '@/features/time-requests/RequestDrawer';
import { RequestListDrawer } from '@/features/time-requests/RequestListDrawer';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';

interface View {
  isFor: ViewerRule;
  Drawer: ComponentType<{ onClose: () => void }>;
}

const VIEWS: Record<string, View> = {
  requests: { isFor: worksHere, Drawer: RequestListDrawer },
  dashboard: { isFor: readsTimeDashboard, Drawer: DashboardDrawer },
  holidays: { isFor: decidesTime, Drawer: HolidaysDrawer },
  employees: { isFor: keepsEmployment, Drawer: EmployeesDrawer },
};

function HrTools(): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();

  return (
    <>
      {keepsEmployment(me) && (
        <Menu
          trigger={
            <Button
              className="button-icon"
              icon={Settings2}
              aria-label="Manage"
              title="Holidays and employees"
            />
          }
        >
          {decidesTime(me) && (
            <MenuItem icon={PartyPopper} onSelect={() => url.set({ view: 'holidays' })}>
              Holidays
            </MenuItem>
          )}
          <MenuItem icon={Contact} onSelect={() => url.set({ view: 'employees' })}>
            Employees and allowances
          </MenuItem>
        </Menu>
      )}
      {readsTimeDashboard(me) && (
        <Button onClick={() => url.set({ view: 'dashboard' })}>HR Dashboard</Button>
      )}
    </>
  );
}

export default function CalendarScreen(): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const view = VIEWS[url.choice('view', Object.keys(VIEWS)) ?? ''];
  const requestId = url.ids('request')?.[0];
  // A drawer's own filters leave the address with it. One that the dashboard opened closes back to that.
  const closeView = (): void => {
    const calendar = { month: url.text('month'), team: url.text('team') };
    const dashboard = { view: 'dashboard', sheet: url.text('sheet'), q: url.text('q') };
    url.replaceAll({ ...calendar, ...(url.text('from') === 'dashboard' && dashboard) });
  };

  return (
    <>
      <Calendar tools={<HrTools />} />
      {view?.isFor(me) && <view.Drawer onClose={closeView} />}
      {requestId && (
        <RequestDrawer
          key={requestId}
          id={requestId}
          onClose={() => url.set({ request: null }, { replace: true })}
        />
      )}
    </>
  );
}
