import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Profile, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery } from '@/lib/live/live-query';
import { getBody, getData, getDataOrNull, getPage } from '@/lib/live/readers';

export const HR_PAGE_SIZE = 25;

const BALANCE_KINDS: ChangeKind[] = [
  'time-request',
  'allowance',
  'employment',
  'settings',
  'holiday',
  'member',
];

export const employeesQuery = (
  filter: QueryOf<'/v1/members/employees'>,
): LiveQuery<Page<Profile>> =>
  derivedQuery({
    scope: 'own',
    kinds: ['member'],
    read: getBody('/v1/members/employees', { ...filter, limit: HR_PAGE_SIZE }),
  });

export const leaveBalancesQuery = (
  filter: QueryOf<'/v1/leave-balances'>,
): LiveQuery<Page<Schemas['LeaveBalance']>> =>
  derivedQuery({
    scope: 'own',
    kinds: BALANCE_KINDS,
    read: getBody('/v1/leave-balances', { ...filter, limit: HR_PAGE_SIZE }),
  });

export const leaveBalanceQuery = (
  id: string,
  year: number,
): LiveQuery<Schemas['LeaveBalanceWorking'] | null> =>
  derivedQuery({
    scope: 'own',
    kinds: BALANCE_KINDS,
    read: getDataOrNull('/v1/leave-balances/{id}', id, { year }),
  });

export const adjustmentsQuery = (
  member_id: string,
  year: number,
): LiveQuery<Page<Schemas['LeaveAdjustment']>> =>
  derivedList({
    scope: 'own',
    kinds: ['allowance'],
    firstSize: Infinity,
    readPage: getPage('/v1/leave-adjustments', { member_id, year }),
  });

export const countryHolidaysQuery = (
  country: string,
  year: number,
): LiveQuery<Schemas['CountryHolidays']> =>
  derivedQuery({
    scope: 'own',
    kinds: [],
    read: getData('/v1/holidays/of-country', { country, year }),
  });
