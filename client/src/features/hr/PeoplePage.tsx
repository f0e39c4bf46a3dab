import { UserRoundSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Day } from '@contract/dates';
import { type EmploymentPeriod, endOf, startOf } from '@contract/employment';
import { t } from '@contract/message-text';
import { MEMBER_STATUSES } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { Name } from '@/ui/Name';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { datesOf, ownWeekOf } from '../members/employment-words';
import { EmployeeDrawer } from './EmployeeDrawer';
import { employeesQuery, HR_PAGE_SIZE } from './queries';

const ACCOUNTS = labelled(MEMBER_STATUSES, { Active: t('Active'), Inactive: t('Deactivated') });
const NOT_SET = <span className="muted">{t('None')}</span>;

/** The current one, or else the next, or else the last. */
const periodOf = ({ employment }: Profile, today: Day): EmploymentPeriod | undefined =>
  employment?.find((period) => today <= endOf(period)) ?? employment?.at(-1);

function statusOf(member: Profile, today: Day): ReactNode {
  const period = periodOf(member, today);
  if (!period) return <Chip>{t('Never started')}</Chip>;
  if (endOf(period) < today) return <Chip>{t({ context: 'the studio', template: 'Left' })}</Chip>;
  if (today < startOf(period)) return <Chip tone="info">{t('Starts later')}</Chip>;
  if (member.employment?.at(-1)?.end_date) return <Chip tone="warning">{t('Leaving')}</Chip>;
  if (!member.start_date) return <Chip tone="warning">{t('No start date')}</Chip>;
  return <Chip tone="success">{t('Employed')}</Chip>;
}

const columnsWith = (url: UrlState, today: Day): TableColumn<Profile>[] => [
  {
    header: t('Name'),
    cell: (member) => (
      <TitleCell icon={<Avatar of={member} />} note={member.role?.name ?? member.email}>
        <Link href={url.hrefWith({ employee: member.id })} className="truncate">
          <Name of={member} />
        </Link>
      </TitleCell>
    ),
  },
  {
    header: t('Code'),
    width: 110,
    isWideOnly: true,
    cell: (member) => member.employee_code ?? NOT_SET,
  },
  {
    header: t({ context: 'of employment', template: 'Period' }),
    width: 210,
    isWideOnly: true,
    cell: (member) => {
      const period = periodOf(member, today);
      return period ? datesOf(period) : NOT_SET;
    },
  },
  {
    header: t('Work week'),
    isWideOnly: true,
    cell: (member) => {
      const period = periodOf(member, today);
      return (period && ownWeekOf(period)) || <span className="muted">{t('As the studio')}</span>;
    },
  },
  {
    header: t('Parking'),
    width: 100,
    isWideOnly: true,
    cell: ({ has_parking }) => (has_parking ? t('Enrolled') : NOT_SET),
  },
  { header: t('Status'), width: 160, cell: (member) => statusOf(member, today) },
];

export default function PeoplePage(): ReactNode {
  const { today } = useStudio();
  const url = useUrlState();
  const openId = url.ids('employee')?.[0]?.toLowerCase();
  const filter = {
    name: url.text('q'),
    status: url.choice('account', MEMBER_STATUSES),
    page: pageIn(url),
  };
  const employees = useLive(employeesQuery(filter), { keepsPrevious: true });

  return (
    <>
      <PageHeader title={t({ context: 'employees', template: 'People' })} />
      <Toolbar>
        <FacetFilter facets={[{ name: 'account', title: t('Account'), options: ACCOUNTS }]} />
        <FindBox />
      </Toolbar>
      <PageBody>
        <LiveTable
          label={t({ context: 'employees', template: 'People' })}
          from={employees}
          pageSize={HR_PAGE_SIZE}
          columns={columnsWith(url, today)}
          onRowClick={({ id }) => url.set({ employee: id })}
          empty={<NoMatches icon={UserRoundSearch} title={t('Nobody matches')} />}
        />
      </PageBody>
      {openId && (
        <EmployeeDrawer
          key={openId}
          id={openId}
          onClose={() => url.set({ employee: null }, { replace: true })}
        />
      )}
    </>
  );
}
