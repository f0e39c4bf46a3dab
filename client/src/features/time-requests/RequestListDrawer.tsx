import { CalendarCheck, Trash2, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { firstDayOf, formatMonth, isMonth, lastDayOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import { SORT_DIRECTIONS } from '@contract/sorting';
import { REQUEST_STATUSES, REQUEST_TYPE_LABELS, REQUEST_TYPES } from '@contract/time-requests';
import type { Review } from '@/features/decisions/use-reviews';
import type { RequestRange, TimeRequest } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { Name } from '@/ui/Name';
import { EmptyState, Loaded } from '@/ui/States';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { Tabs } from '@/ui/Tabs';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { OutcomeChip, statusLabelOf } from '../decisions/Outcome';
import { type RequestFilter, requestPageQuery, REQUESTS_PAGE_SIZE } from './queries';
import { consequencesOf, useDatesOf, useRangeReviews } from './ranges';
import { useRequestActions } from './request-actions';
import {
  billingOf,
  formatTotal,
  formatWithWeekday,
  notesOf,
  rejectTitleOf,
  REQUEST_TONES,
  timeOf,
} from './request-words';
import { RequestButtons } from './RequestButtons';
import { TYPE_OPTIONS } from './RequestFields';
import { useAskerOptions } from './use-asker-options';
import { Warnings } from './use-outlook';
import { useRequestHref } from './use-request-href';
import { useTimeRules } from './use-time-rules';
import './Requests.css';
import { capitalised } from '@contract/text';

const ALL = 'ALL';
const STATUS_TABS = [
  ...REQUEST_STATUSES.map((value) => ({ value, label: statusLabelOf(value) })),
  { value: ALL, label: t('All') } as const,
];

/** A range is listed as its first request. */
type Row = RequestRange & { first: TimeRequest; review: Review };

function RequestCell({ row, showsMember }: { row: Row; showsMember: boolean }): ReactNode {
  const hrefOf = useRequestHref();
  const datesOf = useDatesOf();
  const { first, requests } = row;
  const isRange = requests.length > 1;
  const consequences = consequencesOf(row);
  const details = [
    isRange ? formatTotal(requests) : timeOf(first),
    notesOf(requests),
    !consequences && billingOf(requests),
    first.rejected_reason,
  ];

  return (
    <div className="truncate">
      <div className="title-cell-name row">
        <Link href={hrefOf(first)} className="request-dates">
          {isRange ? datesOf(requests) : formatWithWeekday(first.date)}
        </Link>
        <Chip tone={REQUEST_TONES[first.type]}>{textOf(REQUEST_TYPE_LABELS[first.type])}</Chip>
      </div>
      {showsMember && (
        <div className="truncate small narrow-only">
          <Name of={first.member} />
        </div>
      )}
      <div className="truncate muted small">{details.filter(Boolean).join(' · ')}</div>
      {consequences && <div className="request-dates muted small">{consequences}</div>}
      <Warnings of={row.warnings} />
    </div>
  );
}

function RowActions({ row: { first, requests, review } }: { row: Row }): ReactNode {
  const rules = useTimeRules();
  const { decide, remove } = useRequestActions();
  if (rules.canDecide(first))
    return (
      <DecisionButtons
        rejectTitle={rejectTitleOf(first)}
        review={review}
        decide={(verdict) => decide(requests, verdict)}
      />
    );

  const removable = requests.filter(rules.canDelete);
  return (
    <span className="row-actions">
      {requests.length === 1 && <RequestButtons request={first} />}
      {requests.length > 1 && removable.length > 0 && (
        <IconButton icon={Trash2} label={t('Delete request')} onClick={() => remove(removable)} />
      )}
    </span>
  );
}

const MEMBER_COLUMN: TableColumn<Row> = {
  header: t('Member'),
  width: 180,
  isWideOnly: true,
  cell: ({ first }) => <PersonName person={first.member} />,
};

const columnsFor = (isHr: boolean, showsMember: boolean): TableColumn<Row>[] => [
  ...(showsMember ? [MEMBER_COLUMN] : []),
  {
    header: t('Request'),
    sortField: 'date',
    cell: (row) => <RequestCell row={row} showsMember={showsMember} />,
  },
  { header: t('Status'), width: 100, cell: ({ first }) => <OutcomeChip of={first} /> },
  {
    header: t('Action'),
    width: isHr ? 190 : 96,
    isWideOnly: true,
    cell: (row) => <RowActions row={row} />,
  },
];

function MemberFilter({ chosen }: { chosen?: string }): ReactNode {
  return (
    <UrlFilter
      name="member"
      label={t('Member')}
      icon={UserRound}
      options={useAskerOptions()}
      chosen={chosen}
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
  // Pending requests come soonest first, unless the header has asked for another order.
  const usual = status === 'PENDING' ? 'ASC' : 'DESC';
  const direction = SORT_DIRECTIONS.find((each) => url.text('sort') === `date.${each}`) ?? usual;
  const requests = useLive(requestPageQuery(filter, pageIn(url), direction), {
    keepsPrevious: true,
  });
  const reviewOf = useRangeReviews(
    requests.data?.data.filter(({ requests: [first] }) => first?.status === 'PENDING'),
  );
  const rowsOf = (ranges: RequestRange[]): Row[] =>
    ranges.flatMap((range) => {
      const [first] = range.requests;
      return first ? { ...range, first, review: reviewOf(range) } : [];
    });
  const title = isHr ? t('Request list') : t('My requests');

  return (
    <Drawer label={title} onClose={onClose}>
      <div className="row row-wrap">
        <Tabs
          variant="segments"
          label={t('Status')}
          tabs={STATUS_TABS}
          value={status}
          onChange={(next) => url.set({ status: next, page: null })}
        />
        <FacetFilter facets={[{ name: 'type', title: t('Type'), options: TYPE_OPTIONS }]} />
        {isHr && <MemberFilter chosen={filter.member_id} />}
        {month && (
          <Button
            icon={X}
            title={t('Show every month')}
            onClick={() => url.set({ in: null, page: null })}
          >
            {capitalised(formatMonth(month))}
          </Button>
        )}
      </div>
      <Loaded from={requests}>
        {(page) =>
          page.total > 0 ? (
            <Table
              label={title}
              page={{ ...page, data: rowsOf(page.data) }}
              pageSize={REQUESTS_PAGE_SIZE}
              sort={{ field: 'date', direction }}
              columns={columnsFor(isHr, filter.member_id !== me.id)}
              onRowClick={({ id }) => url.set({ request: id })}
            />
          ) : (
            <EmptyState icon={CalendarCheck} title={t('No requests here')}>
              <NewButton onClick={() => url.set({ new: 'time' })}>{t('New request')}</NewButton>
            </EmptyState>
          )
        }
      </Loaded>
    </Drawer>
  );
}
