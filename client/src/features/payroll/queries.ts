import { firstDayOf, lastDayOf, type Month } from '@contract/dates';
import type { SheetType } from '@contract/time-sheets';
import { bodyOf } from '@/lib/api/client';
import type { Page, Profile, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, readFirst } from '@/lib/live/live-query';

export const EMPLOYEES_PAGE_SIZE = 10;

const SHEET_PATHS = {
  'day-off': '/v1/time-requests/day-off',
  ot: '/v1/time-requests/summary',
  parking: '/v1/time-requests/parking',
  summary: '/v1/time-requests/summary-all',
} as const;

export interface Sheet {
  type: SheetType;
  month: Month;
  rows: Schemas['MemberSummary'][];
}

/** Every row, since the totals are of all. It names its tab and month, and can so stay up while the next loads. */
export const sheetQuery = (type: SheetType, month: Month, name?: string): LiveQuery<Sheet> =>
  derivedQuery({
    key: ['sheet', type, month, name],
    scope: 'own',
    kinds: ['calendar', 'holiday', 'locked-month', 'allowance', 'settings', 'member'],
    read: async (api, { signal }) => {
      const filter = { name, start_date: firstDayOf(month), end_date: lastDayOf(month) };
      const { data: rows } = await readFirst(
        (_api, window) =>
          bodyOf(
            api.GET(SHEET_PATHS[type], { params: { query: { ...filter, ...window } }, signal }),
          ),
        api,
        { signal, size: Infinity },
      );
      return { type, month, rows };
    },
  });

export const employeesQuery = (name: string | undefined, page: number): LiveQuery<Page<Profile>> =>
  derivedQuery({
    key: ['employees', name, page],
    scope: 'own',
    kinds: ['member'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/members/employees', {
          params: { query: { name, page, limit: EMPLOYEES_PAGE_SIZE } },
          signal,
        }),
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
