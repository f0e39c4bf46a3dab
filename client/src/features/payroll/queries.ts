import { firstDayOf, lastDayOf, type Month } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import type { SheetType } from '@contract/time-sheets';
import type { Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, readFirst } from '@/lib/live/live-query';
import { getDataOrNull, getPage } from '@/lib/live/readers';

const SHEET_PATHS = {
  'day-off': '/v1/time-requests/day-off',
  ot: '/v1/time-requests/summary',
  parking: '/v1/time-requests/parking',
  summary: '/v1/time-requests/summary-all',
} as const;

const PAYROLL_KINDS: ChangeKind[] = [
  'calendar',
  'holiday',
  'locked-month',
  'allowance',
  'employment',
  'settings',
  'member',
];

export interface Sheet {
  type: SheetType;
  month: Month;
  rows: Schemas['MemberSummary'][];
}

/** Loads every row, for the totals. The result includes its tab and month, so it can stay while the next loads. */
export const sheetQuery = (type: SheetType, month: Month, name?: string): LiveQuery<Sheet> =>
  derivedQuery({
    key: ['sheet', type, month, name],
    scope: 'own',
    kinds: PAYROLL_KINDS,
    read: async (api, { signal }) => {
      const filter = { name, start_date: firstDayOf(month), end_date: lastDayOf(month) };
      const readPage = getPage(SHEET_PATHS[type], filter);
      const { data: rows } = await readFirst(readPage, api, { signal, size: Infinity });
      return { type, month, rows };
    },
  });

export const memberMonthQuery = (
  id: string,
  month: Month,
): LiveQuery<Schemas['MemberMonth'] | null> =>
  derivedQuery({
    scope: 'own',
    kinds: PAYROLL_KINDS,
    read: getDataOrNull('/v1/time-requests/summary/{id}', id, { month }),
  });
