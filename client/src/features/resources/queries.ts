import type { Day } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, scopeOf } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export type PlanLine = Schemas['PlanLine'];
export type TeammatePlan = Schemas['TeammatePlan'];
export type Load = Schemas['Load'];
export type BudgetWeek = Schemas['BudgetWeek'];

export const PLANS_PAGE_SIZE = 20;

/** Leave affects capacity, and tasks affect the estimates. */
export const SHOWN_IN_PLANS: ChangeKind[] = [
  'plan',
  'project',
  'task',
  'member',
  'settings',
  'holiday',
  'calendar',
  'time-request',
];

export const teammatePlansQuery = (
  filter: QueryOf<'/v1/member-weekly-resources/by-teammates'>,
): LiveQuery<Page<TeammatePlan>> =>
  derivedQuery({
    scope: 'projects',
    kinds: SHOWN_IN_PLANS,
    read: getBody('/v1/member-weekly-resources/by-teammates', {
      ...filter,
      limit: PLANS_PAGE_SIZE,
    }),
  });

export const projectPlansQuery = (
  filter: QueryOf<'/v1/projects/resource-management'>,
): LiveQuery<Page<Schemas['ProjectPlan']>> =>
  derivedQuery({
    scope: scopeOf(filter.project_id),
    kinds: SHOWN_IN_PLANS,
    read: getBody('/v1/projects/resource-management', { ...filter, limit: PLANS_PAGE_SIZE }),
  });

export const budgetQuery = (id: string): LiveQuery<Page<BudgetWeek>> =>
  derivedQuery({
    scope: { projectId: id },
    kinds: ['plan', 'project'],
    read: getBody('/v1/projects/{id}/time-budget', id),
  });

export const creditsQuery = (id: string, today: Day): LiveQuery<Schemas['ProjectCredits']> =>
  derivedQuery({
    key: ['credits', id, today],
    scope: { projectId: id },
    kinds: ['plan', 'project', 'settings'],
    read: getData('/v1/projects/{id}/credits', id),
  });
