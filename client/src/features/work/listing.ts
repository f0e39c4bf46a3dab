import { BUG_SEVERITIES } from '@contract/bugs';
import { isDay, mondayOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { PRIORITIES } from '@contract/priority';
import { OPEN_PROJECT_STATUSES, PROJECT_STATUSES } from '@contract/projects';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import { TASK_STATUSES } from '@contract/tasks';
import { WORK_GROUPINGS, WORK_KINDS, type WorkSort } from '@contract/work-items';
import { paths } from '@/lib/paths';
import type { UrlState } from '@/lib/url-state';
import { type SortOptions, sortIn } from '@/ui/fields/SortFilter';
import { commonFilterIn, flagIn, LATE_LABEL } from '../work-filters/work-filters';
import type { WorkListing } from './queries';

// The URL holds a list as the API spells it, apart from its words (`q`) and its order (`sort`).

export const SORT_OPTIONS: SortOptions<WorkSort> = [
  { value: 'updated_at.DESC', label: t('Recently changed') },
  { value: 'updated_at.ASC', label: t('Longest unchanged') },
  { value: 'created_at.DESC', label: t('Newest') },
  { value: 'created_at.ASC', label: t('Oldest') },
  { value: 'deadline.ASC', label: t('Earliest deadline') },
  { value: 'deadline.DESC', label: t('Latest deadline') },
  { value: 'priority.DESC', label: t('Highest priority') },
  { value: 'estimate_hour.DESC', label: t('Largest estimation') },
  { value: 'name.ASC', label: t('Name') },
];

export const LATE_WORK: WorkListing = {
  is_late: true,
  project_statuses: [...RUNNING_PROJECT_STATUSES],
  sort_by: 'deadline',
  sort_name: 'ASC',
};

const OPEN_WORK: WorkListing = { is_open: true, project_statuses: OPEN_PROJECT_STATUSES };

export const OPEN_VIEW = { id: 'open', name: t('All open'), query: OPEN_WORK };

export const BUILT_IN_VIEWS: (typeof OPEN_VIEW)[] = [
  OPEN_VIEW,
  {
    id: 'mine',
    name: t('Assigned to me'),
    query: { ...OPEN_WORK, is_mine: true, group_by: 'status' },
  },
  { id: 'late', name: LATE_LABEL, query: LATE_WORK },
  { id: 'followed', name: t('Followed'), query: { is_followed: true } },
];

export function listingIn(url: UrlState): WorkListing {
  const { field, direction } = sortIn(url, SORT_OPTIONS);
  return {
    ...commonFilterIn(url),
    kinds: url.choices('kinds', WORK_KINDS),
    project_ids: url.ids('project_ids'),
    project_statuses: url.choices('project_statuses', PROJECT_STATUSES),
    statuses: url.choices('statuses', TASK_STATUSES),
    priorities: url.choices('priorities', PRIORITIES),
    severities: url.choices('severities', BUG_SEVERITIES),
    member_ids: url.ids('member_ids'),
    is_open: flagIn(url, 'is_open'),
    is_mine: flagIn(url, 'is_mine'),
    is_led: flagIn(url, 'is_led'),
    week_time_id: url.valid('week_time_id', (day) => isDay(day) && mondayOf(day) === day),
    goal: url.text('goal')?.trim().slice(0, LIMITS.name) || undefined,
    name: url.text('q')?.trim().slice(0, LIMITS.name) || undefined,
    group_by: url.choice('group_by', WORK_GROUPINGS),
    sort_by: field,
    sort_name: direction,
  };
}

/** In one order, so that two lists can be compared by it. */
export function searchOf(
  { name, sort_by, sort_name = 'ASC', ...filters }: WorkListing,
  view?: string,
): string {
  const sort = sort_by && `${sort_by}.${sort_name.toUpperCase()}`;
  const values = { ...filters, q: name, sort: sort === SORT_OPTIONS[0].value ? undefined : sort };
  const params = Object.entries(values)
    .map(([key, value]) => [
      key,
      Array.isArray(value) ? value.toSorted().join() : String(value ?? ''),
    ])
    .filter(([, value]) => value)
    .sort();
  return String(new URLSearchParams(view ? [['view', view], ...params] : params));
}

export const workPath = (listing: WorkListing, view: string): string =>
  `${paths.work}?${searchOf(listing, view)}`;
