import type { Day, Period } from '@contract/dates';
import { KPI_LOGS_PAGE_SIZE } from '@contract/kpis';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedList,
  derivedQuery,
  endingWith,
  type LiveQuery,
  recordQuery,
} from '@/lib/live/live-query';

export type Kpi = Schemas['Kpi'];
export type KpiLog = Schemas['KpiLog'];
export type KpiPeriod = Schemas['KpiPeriod'];
export type KpiProgress = Schemas['KpiProgress'];
export type KpiFilter = NonNullable<operations['Kpis_list']['parameters']['query']>;

export const KPIS_PAGE_SIZE = 20;

/** Who sees a KPI, and whose figures, follows the teams. */
const KINDS: ChangeKind[] = ['kpi', 'kpi-log', 'member'];

// `today` is in these keys because a new period begins with no push.

export const kpisQuery = (filter: KpiFilter, today: Day): LiveQuery<Page<Kpi>> =>
  derivedQuery({
    key: ['kpis', filter, today],
    scope: 'own',
    kinds: KINDS,
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/kpis', { params: { query: { ...filter, limit: KPIS_PAGE_SIZE } }, signal }),
      ),
  });

export const dueKpisQuery = (assignee_id: string, today: Day): LiveQuery<Page<Kpi>> =>
  derivedList({
    key: ['due-kpis', assignee_id, today],
    scope: 'own',
    kinds: KINDS,
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/kpis', {
          params: { query: { assignee_id, is_running: true, ...window } },
          signal,
        }),
      ),
  });

export const kpiQuery = (id: string, today: Day): LiveQuery<Kpi | null> => ({
  ...recordQuery({
    kind: 'kpi',
    alsoShows: KINDS,
    id,
    scope: 'own',
    read: (api, { signal }) => dataOf(api.GET('/v1/kpis/{id}', { ...byId(id), signal })),
  }),
  key: ['kpi', id, today],
});

export type FiguresFilter = Period & { member_id: string };

export const kpiReportQuery = (id: string, query: FiguresFilter): LiveQuery<Page<KpiPeriod>> =>
  endingWith(
    id,
    derivedQuery<Page<KpiPeriod>>({
      key: ['kpi-report', id, query],
      scope: 'own',
      kinds: KINDS,
      read: (api, { signal }) =>
        bodyOf(api.GET('/v1/kpis/{id}/report', { params: { path: { id }, query }, signal })),
    }),
  );

export const kpiLogsQuery = (kpi_id: string, filter: FiguresFilter): LiveQuery<Page<KpiLog>> =>
  endingWith(
    kpi_id,
    derivedList({
      key: ['kpi-logs', kpi_id, filter],
      scope: 'own',
      kinds: KINDS,
      firstSize: KPI_LOGS_PAGE_SIZE,
      readPage: (api, window, signal) =>
        bodyOf(
          api.GET('/v1/kpi-logs', { params: { query: { kpi_id, ...filter, ...window } }, signal }),
        ),
    }),
  );
