import type { Day } from '@contract/dates';
import { editOf, isWorkOf, touches } from '@contract/edits';
import type { ChangeKind, Edit } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedQuery,
  type HasRequest,
  type LiveQuery,
  nullIfAbsent,
  type Scope,
  scopeOf,
} from '@/lib/live/live-query';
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

export const changesEstimates = (edit: Edit): boolean =>
  touches(edit, 'estimate_hour', 'status', 'week_time_id', 'carried_from', 'member_ids');

type Grid = Page<{ lines: PlanLine[] }>;

const isSameLine = (a: PlanLine, b: PlanLine): boolean =>
  a.member.id === b.member.id && a.project?.id === b.project?.id;

/** An edit of a task changes only its project's lines, so a grid reads just those again. */
function gridQuery<Data extends Grid>(
  scope: Scope,
  read: HasRequest & LiveQuery<Data>['read'],
): LiveQuery<Data> {
  const linesOf = (grid: Grid): PlanLine[] => grid.data.flatMap(({ lines }) => lines);
  const live = derivedQuery<Data>({
    scope,
    kinds: SHOWN_IN_PLANS,
    heeds: (edit, grid) =>
      changesEstimates(edit) &&
      linesOf(grid).some(
        ({ project, member }) => project?.id === edit.project_id && isWorkOf(edit, [member.id]),
      ),
    read,
  });
  return {
    ...live,
    react: (grid, change) => ({
      ...live.react(grid, change),
      stalePart: editOf(change)?.project_id,
    }),
    readParts: async (api, context, grid, [project_id, ...others]) => {
      const cells = linesOf(grid)[0]?.cells;
      const query = {
        project_id,
        start_date: cells?.[0]?.week_time_id,
        end_date: cells?.at(-1)?.week_time_id,
      };
      const part =
        others.length === 0 &&
        (await nullIfAbsent(getBody('/v1/projects/resource-management', query)(api, context)));
      if (!part) return read(api, context);
      const fresh = (line: PlanLine): PlanLine => {
        const newer = linesOf(part).find((each) => isSameLine(each, line))?.cells;
        const cells = line.cells.map((cell, week) => ({
          ...cell,
          estimate_hour: (newer?.[week] ?? cell).estimate_hour,
        }));
        return newer ? { ...line, cells } : line;
      };
      return { ...grid, data: grid.data.map((row) => ({ ...row, lines: row.lines.map(fresh) })) };
    },
  };
}

export const teammatePlansQuery = (
  filter: QueryOf<'/v1/member-weekly-resources/by-teammates'>,
): LiveQuery<Page<TeammatePlan>> =>
  gridQuery(
    'projects',
    getBody('/v1/member-weekly-resources/by-teammates', { ...filter, limit: PLANS_PAGE_SIZE }),
  );

export const projectPlansQuery = (
  filter: QueryOf<'/v1/projects/resource-management'>,
): LiveQuery<Page<Schemas['ProjectPlan']>> =>
  gridQuery(
    scopeOf(filter.project_id),
    getBody('/v1/projects/resource-management', { ...filter, limit: PLANS_PAGE_SIZE }),
  );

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
