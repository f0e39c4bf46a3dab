import type { Day } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, scopeOf } from '@/lib/live/live-query';

export type PlanLine = Schemas['PlanLine'];
export type TeammatePlan = Schemas['TeammatePlan'];
export type Load = Schemas['Load'];
export type BudgetWeek = Schemas['BudgetWeek'];
type FilterOf<Name extends keyof operations> = NonNullable<operations[Name]['parameters']['query']>;

export const PLANS_PAGE_SIZE = 20;

/** Leave changes capacity, and tasks the estimates. */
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
  filter: FilterOf<'Allocations_byTeammate'>,
): LiveQuery<Page<TeammatePlan>> =>
  derivedQuery({
    key: ['teammate-plans', filter],
    scope: 'projects',
    kinds: SHOWN_IN_PLANS,
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/member-weekly-resources/by-teammates', {
          params: { query: { ...filter, limit: PLANS_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const projectPlansQuery = (
  filter: FilterOf<'Allocations_byProject'>,
): LiveQuery<Page<Schemas['ProjectPlan']>> =>
  derivedQuery({
    key: ['project-plans', filter],
    scope: scopeOf(filter.project_id),
    kinds: SHOWN_IN_PLANS,
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/projects/resource-management', {
          params: { query: { ...filter, limit: PLANS_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const budgetQuery = (id: string): LiveQuery<Page<BudgetWeek>> =>
  derivedQuery({
    key: ['budget', id],
    scope: { projectId: id },
    kinds: ['plan', 'project'],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/projects/{id}/time-budget', { ...byId(id), signal })),
  });

export const creditsQuery = (id: string, today: Day): LiveQuery<Schemas['ProjectCredits']> =>
  derivedQuery({
    key: ['credits', id, today],
    scope: { projectId: id },
    kinds: ['plan', 'project', 'settings'],
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/projects/{id}/credits', { ...byId(id), signal })),
  });
