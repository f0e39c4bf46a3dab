import { type Day, FIRST_DAY, LAST_DAY } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import { matchesAnyOf, type SortDirection } from '@contract/sorting';
import { compareKeys } from '@contract/text';
import type { RequestStatus, RequestType } from '@contract/time-requests';
import { bodyOf } from '@/lib/api/client';
import type { QueryOf } from '@/lib/api/requests';
import type { Balance, Holiday, Page, RequestRange, Schemas, TimeRequest } from '@/lib/api/types';
import { oldestFirst } from '@/lib/live/list-placement';
import {
  derivedList,
  derivedQuery,
  listQuery,
  type LiveList,
  type LiveQuery,
  recordQuery,
} from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export const REQUESTS_PAGE_SIZE = 10;

export interface RequestFilter {
  batch_id?: string;
  member_id?: string;
  type?: RequestType;
  statuses?: RequestStatus[];
  start_date?: Day;
  end_date?: Day;
}

/** A colleague's request arrives as a refresh of the calendar, and not as a record. */
const REQUEST_KINDS: ChangeKind[] = ['time-request', 'calendar'];

const QUOTA_KINDS: ChangeKind[] = [
  'time-request',
  'allowance',
  'settings',
  'employment',
  'holiday',
];

/** A range carries its member's balance, and their teammates. */
const RANGE_KINDS: ChangeKind[] = [...QUOTA_KINDS, 'member'];

/** All that match, soonest first. */
export function timeRequestsQuery(filter: RequestFilter): LiveList<TimeRequest> {
  const {
    batch_id,
    member_id,
    type,
    statuses,
    start_date = FIRST_DAY,
    end_date = LAST_DAY,
  } = filter;
  const query = { ...filter, sort_by: 'date', sort_name: 'ASC' } as const;
  return listQuery<TimeRequest>({
    key: ['time-requests', filter],
    kind: 'time-request',
    scope: 'own',
    firstSize: Infinity,
    alsoShows: ['calendar'],
    readPage: getPage('/v1/time-requests', query),
    rules: {
      matches: (request) =>
        (!batch_id || request.batch_id === batch_id) &&
        (!member_id || request.member_id === member_id) &&
        (!type || request.type === type) &&
        matchesAnyOf(statuses, request.status) &&
        request.date >= start_date &&
        request.date <= end_date,
      compare: (a, b) => compareKeys(a.date, b.date) || oldestFirst(a, b),
    },
  });
}

export const requestPageQuery = (
  filter: RequestFilter,
  page: number,
  sort_name: SortDirection,
): LiveQuery<Page<RequestRange>> =>
  derivedQuery({
    scope: 'own',
    kinds: RANGE_KINDS,
    read: getBody('/v1/time-requests/ranges', {
      ...filter,
      page,
      limit: REQUESTS_PAGE_SIZE,
      sort_name,
    }),
  });

export const requestCountQuery = (query: RequestFilter): LiveQuery<number> =>
  derivedQuery({
    key: ['time-request-count', query],
    scope: 'own',
    kinds: REQUEST_KINDS,
    read: async (api, { signal }) =>
      (await bodyOf(api.raw.GET('/v1/time-requests/count', { params: { query }, signal }))).total,
  });

export const timeRequestQuery = (id: string): LiveQuery<TimeRequest | null> =>
  recordQuery({
    kind: 'time-request',
    id,
    scope: 'own',
    alsoShows: ['calendar'],
    read: getData('/v1/time-requests/{id}', id),
  });

export const balancesQuery = (
  member_id: string,
  dates: Day[],
  except_id?: string,
): LiveQuery<Map<Day, Balance>> =>
  derivedQuery({
    key: ['balances', member_id, dates, except_id],
    scope: 'own',
    kinds: QUOTA_KINDS,
    read: async (api, { signal }) => {
      const balanceOn = async (date: Day): Promise<[Day, Balance]> => {
        const query = { member_id, date, except_id };
        return [
          date,
          await api.get('/v1/time-requests/remaining-member-requests', { query, signal }),
        ];
      };
      return new Map(await Promise.all(dates.map(balanceOn)));
    },
  });

export const leaveOutlookQuery = (
  query: QueryOf<'/v1/time-requests/leave-outlook'>,
): LiveQuery<Schemas['LeaveOutlook']> =>
  derivedQuery({
    scope: 'own',
    kinds: QUOTA_KINDS,
    read: getData('/v1/time-requests/leave-outlook', query),
  });

export const overtimeOutlookQuery = (
  query: QueryOf<'/v1/time-requests/overtime-outlook'>,
): LiveQuery<Schemas['OvertimeOutlook']> =>
  derivedQuery({
    scope: 'own',
    kinds: QUOTA_KINDS,
    read: getData('/v1/time-requests/overtime-outlook', query),
  });

export const employmentQuery = (id: string): LiveQuery<Schemas['MemberEmployment']> =>
  derivedQuery({
    scope: 'own',
    kinds: ['employment'],
    read: getData('/v1/members/{id}/employment', id),
  });

export const termsHistoryQuery = derivedQuery<Page<Schemas['TermsHistoryEntry']>>({
  scope: 'own',
  kinds: ['settings'],
  read: getBody('/v1/settings/history'),
});

export const queueQuery = derivedList<RequestRange>({
  scope: 'own',
  kinds: RANGE_KINDS,
  readPage: getPage('/v1/time-requests/queue'),
});

export const holidaysQuery = derivedList<Holiday>({
  scope: 'own',
  kinds: ['holiday'],
  firstSize: Infinity,
  readPage: getPage('/v1/holidays'),
});

export const birthdaysQuery = derivedList<Schemas['Birthday']>({
  scope: 'own',
  kinds: ['member'],
  firstSize: Infinity,
  readPage: getPage('/v1/members/dob'),
});
