import { formatDay } from '@contract/dates';
import { UserRoundSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Profile } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { FindBox } from '@/ui/fields/FindBox';
import { Name } from '@/ui/Name';
import { EmptyState, Loaded } from '@/ui/States';
import { Table, type TableColumn, TitleCell } from '@/ui/Table';
import { EmployeeDrawer } from './EmployeeDrawer';
import { EMPLOYEES_PAGE_SIZE, employeesQuery } from './queries';
import './Payroll.css';

const NOT_SET = <span className="muted">None</span>;

const columnsWith = (url: UrlState): TableColumn<Profile>[] => [
  {
    header: 'Name',
    cell: (member) => (
      <TitleCell icon={<Avatar of={member} />} note={member.role?.name ?? member.email}>
        <Link href={url.hrefWith({ employee: member.id })} className="truncate">
          <Name of={member} />
        </Link>
      </TitleCell>
    ),
  },
  { header: 'Code', width: 110, cell: ({ employee_code }) => employee_code ?? NOT_SET },
  {
    header: 'Start date',
    width: 120,
    isWideOnly: true,
    cell: ({ start_date }) => (start_date ? formatDay(start_date) : NOT_SET),
  },
  {
    header: 'Parking',
    width: 110,
    isWideOnly: true,
    cell: ({ has_parking }) => (has_parking ? <Chip tone="success">Enrolled</Chip> : NOT_SET),
  },
];

export function EmployeesDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const url = useUrlState();
  const name = url.text('q');
  const openId = url.ids('employee')?.[0];
  const employees = useLive(employeesQuery(name, pageIn(url)), { keepsPrevious: true });

  return (
    <Drawer label="Employees" onClose={onClose}>
      <div className="row">
        <FindBox />
      </div>
      <Loaded from={employees}>
        {(page) =>
          page.total > 0 ? (
            <Table
              label="Employees"
              page={page}
              pageSize={EMPLOYEES_PAGE_SIZE}
              columns={columnsWith(url)}
              onRowClick={({ id }) => url.set({ employee: id })}
            />
          ) : (
            <EmptyState icon={UserRoundSearch} title="Nobody matches" />
          )
        }
      </Loaded>
      {openId && (
        <EmployeeDrawer
          key={openId}
          id={openId}
          onClose={() => url.set({ employee: null }, { replace: true })}
        />
      )}
    </Drawer>
  );
}
