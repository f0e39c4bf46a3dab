import type { Day } from '@contract/dates';
import { editOf, isWorkOf, touches } from '@contract/edits';
import type { ChangeKind, Edit } from '@contract/realtime';
import type { Api } from '@/lib/api/client';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedQuery,
  type HasRequest,
  type LiveQuery,
  type ReadContext,
  type Scope,
  scopeOf,
} from '@/lib/live/live-query';
import { getBody, getData, getDataOrNull } from '@/lib/live/readers';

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

/** Worked hours may use a project's credits. */
const SHOWN_IN_CREDITS: ChangeKind[] = ['timesheet', 'time-entry'];

export const changesEstimates = (edit: Edit): boolean =>
  touches(edit, 'estimate_hour', 'status', 'week_time_id', 'carried_from', 'member_ids');

type Grid = Page<{ lines: PlanLine[] }>;

const linesOf = (grid: Grid): PlanLine[] => grid.data.flatMap(({ lines }) => lines);

async function withNewEstimates<Data extends Grid>(
  api: Api,
  context: ReadContext,
  grid: Data,
  project_id: string,
): Promise<Data> {
  const weeks = linesOf(grid)[0]?.cells.map(({ week_time_id }) => week_time_id);
  const query = { project_id, start_date: weeks?.[0], end_date: weeks?.at(-1) };
  const estimates = await getDataOrNull('/v1/member-weekly-resources/estimates', query)(
    api,
    context,
  );
  const hoursOf = ({ member }: PlanLine, week: Day): number =>
    estimates?.find((each) => each.member_id === member.id && each.week_time_id === week)
      ?.estimate_hour ?? 0;
  const renewed = (line: PlanLine): PlanLine =>
    line.project?.id === project_id
      ? {
          ...line,
          cells: line.cells.map((cell) => ({
            ...cell,
            estimate_hour: hoursOf(line, cell.week_time_id),
          })),
        }
      : line;
  return { ...grid, data: grid.data.map((row) => ({ ...row, lines: row.lines.map(renewed) })) };
}

/** An edit of a task changes only its project's estimates, so a grid reads just those again. */
function gridQuery<Data extends Grid>(
  scope: Scope,
  kinds: ChangeKind[],
  read: HasRequest & LiveQuery<Data>['read'],
): LiveQuery<Data> {
  const live = derivedQuery<Data>({
    scope,
    kinds,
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
    readParts: async (api, context, grid, projectIds) => {
      let renewed = grid;
      for (const id of projectIds) renewed = await withNewEstimates(api, context, renewed, id);
      return renewed;
    },
  };
}

export const teammatePlansQuery = (
  filter: QueryOf<'/v1/member-weekly-resources/by-teammates'>,
): LiveQuery<Page<TeammatePlan>> =>
  gridQuery(
    'projects',
    SHOWN_IN_PLANS,
    getBody('/v1/member-weekly-resources/by-teammates', { ...filter, limit: PLANS_PAGE_SIZE }),
  );

export const projectPlansQuery = (
  filter: QueryOf<'/v1/projects/resource-management'>,
): LiveQuery<Page<Schemas['ProjectPlan']>> =>
  gridQuery(
    scopeOf(filter.project_id),
    [...SHOWN_IN_PLANS, ...SHOWN_IN_CREDITS],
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
    kinds: ['plan', 'project', 'settings', ...SHOWN_IN_CREDITS],
    read: getData('/v1/projects/{id}/credits', id),
  });

export const allocationsQuery = (
  filter: QueryOf<'/v1/member-weekly-resources'>,
): LiveQuery<Page<Schemas['Allocation']>> =>
  derivedQuery({
    scope: 'own',
    kinds: ['plan'],
    read: getBody('/v1/member-weekly-resources', filter),
  });

export const timelineQuery = (
  filter: QueryOf<'/v1/projects/timeline'>,
): LiveQuery<Page<Schemas['TimelineProject']>> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['project', 'milestone', 'release'],
    read: getBody('/v1/projects/timeline', { ...filter, limit: PLANS_PAGE_SIZE }),
  });
