import { type Day, isDay, mondayOf } from '@contract/dates';
import { PRIORITIES } from '@contract/priority';
import type { Sort } from '@contract/sorting';
import { TASK_LABELS, TASK_PROGRESS_FILTERS, type TaskSort } from '@contract/tasks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { sortIn, type SortOptions } from '@/ui/fields/SortFilter';
import { type ViewMode, viewModeIn } from '@/ui/ViewSwitch';
import { useProject } from '../projects/project-context';
import type { ProjectTaskFilter } from '../tasks/queries';
import { ALL_WEEKS } from '../weeks/WeekSwitcher';

export const SORT_OPTIONS: SortOptions<TaskSort> = [
  { value: 'position.ASC', label: 'Board order' },
  { value: 'priority.DESC', label: 'Highest priority' },
  { value: 'priority.ASC', label: 'Lowest priority' },
  { value: 'created_at.DESC', label: 'Newest' },
  { value: 'created_at.ASC', label: 'Oldest' },
  { value: 'updated_at.DESC', label: 'Recently changed' },
  { value: 'updated_at.ASC', label: 'Longest unchanged' },
];

export const NO_FILTERS = { q: null, assignee: null, priority: null, progress: null, label: null };

/** What the address says the board should show. */
export interface BoardView {
  mode: ViewMode;
  /** Undefined for all weeks. */
  week: Day | undefined;
  /** Where new work goes: the week shown, or else the current one. */
  planningWeek: Day;
  filter: ProjectTaskFilter;
  isFiltered: boolean;
  sort: Sort<TaskSort>;
}

export function useBoardView(): BoardView {
  const url = useUrlState();
  const { today } = useStudio();
  const { project } = useProject();

  const askedWeek = url.text('week');
  const planningWeek = mondayOf(isDay(askedWeek) ? askedWeek : today);

  const filter = {
    name: url.text('q')?.trim() || undefined,
    member_ids: url.ids('assignee'),
    priorities: url.choices('priority', PRIORITIES),
    filter: url.choice('progress', TASK_PROGRESS_FILTERS),
    label: url.choice('label', TASK_LABELS),
  };

  return {
    mode: viewModeIn(url),
    week: askedWeek === ALL_WEEKS ? undefined : planningWeek,
    planningWeek,
    filter: { ...filter, project_id: project.id },
    isFiltered: Object.values(filter).some((value) => value?.length),
    sort: sortIn(url, SORT_OPTIONS),
  };
}
