import { firstDayOf, formatMonth, isMonth, lastDayOf } from '@contract/dates';
import { decidesTime } from '@contract/people';
import { REQUEST_STATUSES, REQUEST_TYPE_LABELS, REQUEST_TYPES } from '@contract/time-requests';
import { CalendarCheck, Plus, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { TimeRequest } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { FilterButton } from '@/ui/fields/SelectField';
import { EmptyState, Loaded } from '@/ui/States';
import { Table, type TableColumn } from '@/ui/Table';
import { Tabs } from '@/ui/Tabs';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { OutcomeChip, statusLabelOf } from '../decisions/Outcome';
import { useWorkerOptions } from '../members/person-options';
import { type RequestFilter, requestPageQuery, REQUESTS_PAGE_SIZE } from './queries';
import { useRequestActions } from './request-actions';
import {
  billingOf,
  formatWeekday,
  REQUEST_TONES,
  subjectOf,
  timeOf,
  TYPE_OPTIONS,
} from './request-words';
import { RequestButtons } from './RequestButtons';
import { useRequestHref } from './use-request-href';
import { useTimeRules } from './use-time-rules';
import './Requests.css';

const ALL = 'ALL';
const STATUS_TABS = [
  ...REQUEST_STATUSES.map((value) => ({ value, label: statusLabelOf(value) })),
  { value: ALL, label: 'All' } as const,
];

function RequestCell({ request }: { request: TimeRequest }): ReactNode {
  const hrefOf = useRequestHref();
  const details = [
    timeOf(request),
    request.leave_type,
    billingOf([request]),
    request.rejected_reason ?? request.note,
  ];
  return (
    <div className="truncate">
      <div className="title-cell-name row">
        <Link href={hrefOf(request)}>{formatWeekday(request.date)}</Link>
        <Chip tone={REQUEST_TONES[request.type]}>{REQUEST_TYPE_LABELS[request.type]}</Chip>
      </div>
      <div className="truncate muted small">
        <span className="narrow-only">{request.member.name} · </span>
        {details.filter(Boolean).join(' · ')}
      </div>
    </div>
  );
}

function RowActions({ request }: { request: TimeRequest }): ReactNode {
  const { decide } = useRequestActions();
  if (useTimeRules().canDecide(request))
    return (
      <DecisionButtons
        subject={subjectOf(request)}
        decide={(verdict) => decide([request], verdict)}
      />
    );
  return (
    <span className="row-actions">
      <RequestButtons request={request} />
    </span>
  );
}

const columnsFor = (isHr: boolean): TableColumn<TimeRequest>[] => [
  ...(isHr
    ? [
        {
          header: 'Member',
          width: 180,
          isWideOnly: true,
          cell: ({ member }: TimeRequest) => <PersonName person={member} />,
        },
      ]
    : []),
  { header: 'Request', cell: (request) => <RequestCell request={request} /> },
  { header: 'Status', width: 92, cell: (request) => <OutcomeChip of={request} /> },
  {
    header: 'Action',
    width: isHr ? 190 : 96,
    isWideOnly: true,
    cell: (request) => <RowActions request={request} />,
  },
];

function MemberFilter(): ReactNode {
  const url = useUrlState();

  const chosen = url.ids('member') ?? [];
  return (
    <FilterButton
      label="Member"
      icon={UserRound}
      options={useWorkerOptions()}
      chosen={chosen}
      onPick={(id) => url.set({ member: chosen.includes(id) ? null : id, page: null })}
    />
  );
}

export function RequestListDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const isHr = decidesTime(me);
  const status = url.choice('status', [...REQUEST_STATUSES, ALL]) ?? (isHr ? 'PENDING' : ALL);
  const month = url.valid('in', isMonth);
  const filter: RequestFilter = {
    member_id: isHr ? url.ids('member')?.[0] : me.id,
    type: url.choice('type', REQUEST_TYPES),
    statuses: status === ALL ? undefined : [status],
    ...(month && { start_date: firstDayOf(month), end_date: lastDayOf(month) }),
  };
  const requests = useLive(requestPageQuery(filter, pageIn(url)), { keepsPrevious: true });
  const title = isHr ? 'Request list' : 'My requests';

  return (
    <Drawer label={title} onClose={onClose}>
      <div className="row row-wrap">
        <Tabs
          variant="segments"
          label="Status"
          tabs={STATUS_TABS}
          value={status}
          onChange={(next) => url.set({ status: next, page: null })}
        />
        <FacetFilter facets={[{ name: 'type', title: 'Type', options: TYPE_OPTIONS }]} />
        {isHr && <MemberFilter />}
        {month && (
          <Button
            icon={X}
            title="Show every month"
            onClick={() => url.set({ in: null, page: null })}
          >
            {formatMonth(month)}
          </Button>
        )}
      </div>
      <Loaded from={requests}>
        {(page) =>
          page.total > 0 ? (
            <Table
              label={title}
              page={page}
              pageSize={REQUESTS_PAGE_SIZE}
              columns={columnsFor(isHr)}
              onRowClick={({ id }) => url.set({ request: id })}
            />
          ) : (
            <EmptyState icon={CalendarCheck} title="No requests here">
              <Button icon={Plus} onClick={() => url.set({ new: 'time' })}>
                New request
              </Button>
            </EmptyState>
          )
        }
      </Loaded>
    </Drawer>
  );
}
