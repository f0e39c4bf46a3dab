import type { Day, Period } from '@contract/dates';
import { KPI_LOGS_PAGE_SIZE } from '@contract/kpis';
import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedList,
  derivedQuery,
  endingWith,
  type LiveQuery,
  recordQuery,
} from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export type Kpi = Schemas['Kpi'];
export type KpiLog = Schemas['KpiLog'];
export type KpiPeriod = Schemas['KpiPeriod'];
export type KpiProgress = Schemas['KpiProgress'];
export type KpiFilter = QueryOf<'/v1/kpis'>;

export const KPIS_PAGE_SIZE = 20;

/** Includes `member`, since teams decide who sees a KPI and whose figures. */
const KINDS: ChangeKind[] = ['kpi', 'kpi-log', 'member'];

// `today` is in these keys because a new period begins with no push.

export const kpisQuery = (filter: KpiFilter, today: Day): LiveQuery<Page<Kpi>> =>
  derivedQuery({
    key: ['kpis', filter, today],
    scope: 'own',
    kinds: KINDS,
    read: getBody('/v1/kpis', { ...filter, limit: KPIS_PAGE_SIZE }),
  });

export const dueKpisQuery = (assignee_id: string, today: Day): LiveQuery<Page<Kpi>> =>
  derivedList({
    key: ['due-kpis', assignee_id, today],
    scope: 'own',
    kinds: KINDS,
    readPage: getPage('/v1/kpis', { assignee_id, is_running: true }),
  });

export const kpiQuery = (id: string, today: Day): LiveQuery<Kpi | null> => ({
  ...recordQuery({
    kind: 'kpi',
    alsoShows: KINDS,
    id,
    scope: 'own',
    read: getData('/v1/kpis/{id}', id),
  }),
  key: ['kpi', id, today],
});

export type FiguresFilter = Period & { member_id: string };

export const kpiReportQuery = (id: string, query: FiguresFilter): LiveQuery<Page<KpiPeriod>> =>
  endingWith(
    id,
    derivedQuery<Page<KpiPeriod>>({
      scope: 'own',
      kinds: KINDS,
      read: getBody('/v1/kpis/{id}/report', id, query),
    }),
  );

export const kpiLogsQuery = (kpi_id: string, filter: FiguresFilter): LiveQuery<Page<KpiLog>> =>
  endingWith(
    kpi_id,
    derivedList({
      scope: 'own',
      kinds: KINDS,
      firstSize: KPI_LOGS_PAGE_SIZE,
      readPage: getPage('/v1/kpi-logs', { kpi_id, ...filter }),
    }),
  );
