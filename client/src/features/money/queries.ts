import type { Day } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import { type Page, type Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, scopeOf } from '@/lib/live/live-query';
import { getBody, getData, getDataOrNull, getPage } from '@/lib/live/readers';

export type Margin = Schemas['Margin'];
export type MoneyFigures = Schemas['MoneyFigures'];
export type Statement = Schemas['Statement'];
export type BillingTerms = Schemas['BillingTerms'];
export type Months = QueryOf<'/v1/margins'>;

/** The plan uses credits, and the studio's settings say how many hours one is. */
const SHOWN_IN_MONEY: ChangeKind[] = ['money', 'plan', 'project', 'member', 'settings'];

export const marginQuery = (id: string, range: Months, today: Day): LiveQuery<Margin | null> =>
  derivedQuery({
    key: ['margin', id, range, today],
    scope: { projectId: id },
    kinds: [...SHOWN_IN_MONEY, 'timesheet', 'time-entry', 'holiday'],
    read: getDataOrNull('/v1/projects/{id}/margin', id, range),
    gone: null,
  });

export const studioMarginsQuery = (
  range: Months,
  today: Day,
): LiveQuery<Schemas['StudioMargins']> =>
  derivedQuery({
    key: ['margins', range, today],
    scope: 'projects',
    kinds: SHOWN_IN_MONEY,
    read: getData('/v1/margins', range),
  });

export const utilisationQuery = (
  range: Required<Months>,
  today: Day,
): LiveQuery<Schemas['Utilisation'][]> =>
  derivedQuery({
    key: ['utilisation', range, today],
    scope: 'projects',
    kinds: [...SHOWN_IN_MONEY, 'holiday', 'calendar', 'time-request'],
    read: getData('/v1/utilisation', range),
  });

export const billingQuery = (id: string): LiveQuery<Schemas['Billing'] | null> =>
  derivedQuery({
    scope: { projectId: id },
    kinds: ['money', 'project', 'time-entry'],
    read: getDataOrNull('/v1/projects/{id}/billing', id),
    gone: null,
  });

export const statementsQuery = (
  filter: QueryOf<'/v1/statements'>,
): LiveQuery<Page<Schemas['StatementSummary']>> =>
  derivedList<Schemas['StatementSummary']>({
    scope: scopeOf(filter.project_id),
    kinds: ['money', 'project'],
    readPage: getPage('/v1/statements', filter),
  });

export const statementQuery = (id: string): LiveQuery<Statement | null> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['money', 'project', 'settings', 'plan', 'timesheet', 'time-entry'],
    read: getDataOrNull('/v1/statements/{id}', id),
  });

export const memberRatesQuery = (
  filter: QueryOf<'/v1/cost-rates/by-member'>,
): LiveQuery<Page<Schemas['MemberRates']>> =>
  derivedQuery({
    scope: 'own',
    kinds: ['money', 'member'],
    read: getBody('/v1/cost-rates/by-member', filter),
  });

export const sharedCreditsQuery = (today: Day): LiveQuery<Schemas['SharedCredits'][]> =>
  derivedQuery({
    key: ['shared-credits', today],
    scope: 'projects',
    kinds: ['plan', 'project', 'settings'],
    read: getData('/v1/projects/shared-credits'),
  });
