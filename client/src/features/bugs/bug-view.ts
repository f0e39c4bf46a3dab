import {
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  BUG_STATUSES,
  type BugSort,
  type BugStatus,
} from '@contract/bugs';
import { t } from '@contract/message-text';
import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import type { Bug } from '@/lib/api/types';
import { type LiveListResult, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { sortIn, type SortOptions } from '@/ui/fields/SortFilter';
import { useProject } from '../projects/project-context';
import { bugsQuery, type BugListFilter } from './queries';
import { NO_COMMON_FILTERS, commonFilterIn } from '../work-filters/work-filters';

export const BUG_SORT_OPTIONS: SortOptions<BugSort> = [
  { value: 'created_at.DESC', label: t('Newest') },
  { value: 'deadline.ASC', label: t('Earliest deadline') },
  { value: 'deadline.DESC', label: t('Latest deadline') },
  { value: 'severity.DESC', label: t('Most severe') },
  { value: 'severity.ASC', label: t('Least severe') },
  { value: 'updated_at.DESC', label: t('Recently changed') },
  { value: 'updated_at.ASC', label: t('Longest unchanged') },
];

export const NO_BUG_FILTERS = {
  q: null,
  assignee: null,
  reporter: null,
  feature: null,
  severity: null,
  priority: null,
  progress: null,
  ...NO_COMMON_FILTERS,
};

export function bugFilterIn(url: UrlState): BugListFilter {
  return {
    ...commonFilterIn(url),
    title: url.text('q')?.trim() || undefined,
    member_ids: url.ids('assignee'),
    creator_id: url.ids('reporter')?.[0],
    feature_ids: url.ids('feature'),
    severities: url.choices('severity', BUG_SEVERITIES),
    priorities: url.choices('priority', BUG_PRIORITIES),
    filter: url.choice('progress', TASK_PROGRESS_FILTERS),
  };
}

export const isBugFilterSet = (url: UrlState): boolean =>
  Object.keys(NO_BUG_FILTERS).some(url.text);

export type BugLanes = Record<BugStatus, LiveListResult<Bug>>;

function useBugLane(status: BugStatus): LiveListResult<Bug> {
  const url = useUrlState();
  const filter = { ...bugFilterIn(url), project_id: useProject().project.id, statuses: [status] };
  return useLiveList(bugsQuery(filter, useStudio().today, sortIn(url, BUG_SORT_OPTIONS)));
}

/** Each status's live bugs, filtered and sorted as the URL says. */
export function useBugLanes(): BugLanes {
  return {
    BACKLOG: useBugLane('BACKLOG'),
    TO_DO: useBugLane('TO_DO'),
    IN_PROGRESS: useBugLane('IN_PROGRESS'),
    STAGING: useBugLane('STAGING'),
    PRODUCTION: useBugLane('PRODUCTION'),
    RESOLVED: useBugLane('RESOLVED'),
    CANCELLED: useBugLane('CANCELLED'),
  };
}

export const bugsIn = (lanes: BugLanes): Bug[] =>
  BUG_STATUSES.flatMap((status) => lanes[status].data?.data ?? []);
