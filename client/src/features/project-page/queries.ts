import type { Day } from '@contract/dates';
import { touches } from '@contract/edits';
import type { TaskStatus } from '@contract/tasks';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas, Task } from '@/lib/api/types';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';
import { type Part, partOf, type Preload } from '@/lib/live/preload';
import { getData } from '@/lib/live/readers';
import { statusLane } from '../board/lanes';
import { commentCountsQuery } from '../comments/queries';
import { projectQuery } from '../projects/queries';
import { tasksQuery } from '../tasks/queries';
import { goalsQuery } from '../week-goals/queries';
import { closedWeekQuery } from '../week-review/closed-week-query';
import { blockedQuery } from '../relations/queries';
import { tagsQuery } from '../tags/queries';

const NO_COUNTS = {
  open_bugs: 0,
  open_blockers: 0,
  waiting_deliverables: 0,
  releases_to_confirm: 0,
};

export const tabCountsQuery = (project_id: string): LiveQuery<Schemas['TabCounts']> => ({
  ...derivedQuery({
    scope: { projectId: project_id },
    kinds: ['bug', 'blocker', 'deliverable', 'release'],
    heeds: (edit) => touches(edit, 'status'),
    read: getData('/v1/pages/tab-counts', { project_id }),
  }),
  gone: NO_COUNTS,
});

/** Of a board with no filter, in board order. Only a filter would go by today's date. */
function laneQuery(project_id: string, week: Day, status: TaskStatus): LiveQuery<Page<Task>> {
  const { filter } = statusLane(status, { week, planningWeek: week });
  return tasksQuery({ project_id, ...filter }, week);
}

function partsOfWeek(project_id: string, data: Schemas['WeekData']): Part[] {
  const { week_time_id, lanes, goals, closed_weeks } = data;
  return [
    ...lanes.map(({ status, ...page }) =>
      partOf(laneQuery(project_id, week_time_id, status), page),
    ),
    partOf(goalsQuery(project_id, week_time_id), goals),
    partOf(closedWeekQuery({ project_id, week_time_id }), {
      data: closed_weeks,
      total: closed_weeks.length,
    }),
  ];
}

export const boardPreload = (query: QueryOf<'/v1/pages/board'>): Preload => ({
  sample: tabCountsQuery(query.project_id),
  read: async (api) => {
    const { project_id } = query;
    const board = await api.get('/v1/pages/board', { query });
    const counts = commentCountsQuery(project_id, 'TASK');
    const hasAllCounts = board.comment_counts.data.length === board.comment_counts.total;
    const parts = [
      partOf(projectQuery(project_id), board.project),
      partOf(tabCountsQuery(project_id), board.tab_counts),
      partOf(blockedQuery(project_id), board.blocked),
      partOf(tagsQuery(project_id), { data: board.tags, total: board.tags.length }),
      ...(hasAllCounts ? [partOf(counts, board.comment_counts)] : []),
      ...partsOfWeek(project_id, board),
    ];
    return { heads: board.heads, parts };
  },
});

export const weekPreload = (project_id: string, date: Day): Preload => ({
  sample: laneQuery(project_id, date, 'TO_DO'),
  read: async (api) => {
    const week = await api.get('/v1/pages/board-week', { query: { project_id, date } });
    return { heads: week.heads, parts: partsOfWeek(project_id, week) };
  },
});
