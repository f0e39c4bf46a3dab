import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import { PRIORITIES } from '@contract/priority';
import type { Sort } from '@contract/sorting';
import { TASK_LABELS, TASK_PROGRESS_FILTERS, type TaskSort } from '@contract/tasks';
import { useUrlState } from '@/lib/url-state';
import { sortIn, type SortOptions } from '@/ui/fields/SortFilter';
import { type ViewMode, viewModeIn } from '@/ui/ViewSwitch';
import { useProject } from '../projects/project-context';
import type { ProjectTaskFilter } from '../tasks/queries';
import { ALL_WEEKS, usePlanningWeek } from '../weeks/WeekSwitcher';
import { NO_COMMON_FILTERS, commonFilterIn } from '../work-filters/work-filters';

export const SORT_OPTIONS: SortOptions<TaskSort> = [
  { value: 'position.ASC', label: t('Board order') },
  { value: 'priority.DESC', label: t('Highest priority') },
  { value: 'priority.ASC', label: t('Lowest priority') },
  { value: 'created_at.DESC', label: t('Newest') },
  { value: 'created_at.ASC', label: t('Oldest') },
  { value: 'updated_at.DESC', label: t('Recently changed') },
  { value: 'updated_at.ASC', label: t('Longest unchanged') },
];

export const NO_FILTERS = {
  q: null,
  assignee: null,
  priority: null,
  progress: null,
  label: null,
  ...NO_COMMON_FILTERS,
};

export interface BoardView {
  mode: ViewMode;
  /** Undefined for all weeks. */
  week: Day | undefined;
  planningWeek: Day;
  filter: ProjectTaskFilter;
  isFiltered: boolean;
  sort: Sort<TaskSort>;
}

export function useBoardView(): BoardView {
  const url = useUrlState();
  const { project } = useProject();
  const planningWeek = usePlanningWeek();

  const filter = {
    name: url.text('q')?.trim() || undefined,
    member_ids: url.ids('assignee'),
    priorities: url.choices('priority', PRIORITIES),
    filter: url.choice('progress', TASK_PROGRESS_FILTERS),
    label: url.choice('label', TASK_LABELS),
    ...commonFilterIn(url),
  };

  return {
    mode: viewModeIn(url),
    week: url.text('week') === ALL_WEEKS ? undefined : planningWeek,
    planningWeek,
    filter: { ...filter, project_id: project.id },
    isFiltered: Object.values(filter).some((value) => typeof value === 'boolean' || value?.length),
    sort: sortIn(url, SORT_OPTIONS),
  };
}
