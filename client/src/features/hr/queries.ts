import type { MemberStatus } from '@contract/people';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf, dataOf } from '@/lib/api/client';
import type { Page, Profile, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, nullIfAbsent } from '@/lib/live/live-query';

export const HR_PAGE_SIZE = 25;

const BALANCE_KINDS: ChangeKind[] = [
  'time-request',
  'allowance',
  'employment',
  'settings',
  'holiday',
  'member',
];

interface ListFilter {
  name?: string;
  page: number;
}

export const employeesQuery = (
  filter: ListFilter & { status?: MemberStatus },
): LiveQuery<Page<Profile>> =>
  derivedQuery({
    key: ['employees', filter],
    scope: 'own',
    kinds: ['member'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/members/employees', {
          params: { query: { ...filter, limit: HR_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const leaveBalancesQuery = (
  filter: ListFilter & { year: number },
): LiveQuery<Page<Schemas['LeaveBalance']>> =>
  derivedQuery({
    key: ['leave-balances', filter],
    scope: 'own',
    kinds: BALANCE_KINDS,
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/leave-balances', {
          params: { query: { ...filter, limit: HR_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const leaveBalanceQuery = (
  id: string,
  year: number,
): LiveQuery<Schemas['LeaveBalanceWorking'] | null> =>
  derivedQuery({
    key: ['leave-balance', id, year],
    scope: 'own',
    kinds: BALANCE_KINDS,
    read: (api, { signal }) =>
      nullIfAbsent(
        dataOf(
          api.GET('/v1/leave-balances/{id}', { params: { path: { id }, query: { year } }, signal }),
        ),
      ),
  });

export const adjustmentsQuery = (
  member_id: string,
  year: number,
): LiveQuery<Page<Schemas['LeaveAdjustment']>> =>
  derivedList({
    key: ['leave-adjustments', member_id, year],
    scope: 'own',
    kinds: ['allowance'],
    firstSize: Infinity,
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/leave-adjustments', {
          params: { query: { member_id, year, ...window } },
          signal,
        }),
      ),
  });

export const countryHolidaysQuery = (
  country: string,
  year: number,
): LiveQuery<Schemas['CountryHolidays']> =>
  derivedQuery({
    key: ['country-holidays', country, year],
    scope: 'own',
    kinds: [],
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/holidays/of-country', { params: { query: { country, year } }, signal })),
  });
