import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { defineMessages } from '@contract/messages';
import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import { type ServerFilter, DUE_SPANS, SERVER_FILTERS } from '@contract/work-items';
import { useLive } from '@/lib/live/hooks';
import { useUrlState, type UrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import type { Option } from '@/ui/Option';
import { labelled } from '@/ui/Picker';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { tagsQuery } from '../tags/queries';
import { tagOptions } from '../tags/TagChips';

// The filters that boards and the list across projects share. The URL spells them as the API does.

/** Not the "Late" of work that was finished late. */
export const LATE_LABEL = textOf(defineMessages('workFilter', { late: 'Late' }).late);

export const PROGRESS_FACET: Facet = {
  name: 'progress',
  title: t('Progress'),
  options: labelled(TASK_PROGRESS_FILTERS, {
    DONE: t('Done'),
    UNDONE: t('Undone'),
    OVERDUE: t('Overdue'),
  }),
};

const flag = (name: keyof ServerFilter, label: string, value = 'true'): Facet => ({
  name,
  title: t('Only'),
  options: [{ value, label }],
});

const FIXED_FACETS: Facet[] = [
  flag('is_late', LATE_LABEL),
  flag('is_blocked', t('Blocked')),
  flag('is_unassigned', t('Unassigned')),
  flag('has_estimate', t('Without an estimation'), 'false'),
  flag('is_followed', t('Followed by me')),
  {
    name: 'due_in',
    title: t('Due date'),
    options: labelled(DUE_SPANS, {
      TODAY: t('Due today'),
      THIS_WEEK: t('Due this week'),
      NEXT_WEEK: t('Due next week'),
    }),
  },
];

export type CommonFilter = ServerFilter & { tag_ids?: string[] };

export const NO_COMMON_FILTERS = Object.fromEntries(
  ['tag_ids', ...SERVER_FILTERS].map((name) => [name, null]),
);

export const flagIn = (url: UrlState, name: string): boolean | undefined =>
  url.choice(name, ['true', 'false']) && url.text(name) === 'true';

export const commonFilterIn = (url: UrlState): CommonFilter => ({
  tag_ids: url.ids('tag_ids'),
  creator_ids: url.ids('creator_ids'),
  is_late: flagIn(url, 'is_late'),
  is_blocked: flagIn(url, 'is_blocked'),
  is_unassigned: flagIn(url, 'is_unassigned'),
  has_estimate: flagIn(url, 'has_estimate'),
  is_followed: flagIn(url, 'is_followed'),
  due_in: url.choice('due_in', DUE_SPANS),
  due_from: url.valid('due_from', isDay),
  due_to: url.valid('due_to', isDay),
});

export const commonFacets = (tags: Option[], people: Option[]): Facet[] => [
  { name: 'tag_ids', title: t('Tags'), options: tags, isMultiple: true },
  ...FIXED_FACETS,
  { name: 'creator_ids', title: t('Created by'), options: people, isMultiple: true },
];

export function useProjectFacets(): Facet[] {
  const { project, contributors } = useProject();
  const tags = useLive(tagsQuery(project.id)).data?.data;
  return commonFacets(tagOptions(tags), personOptions([...contributors, ...project.stakeholders]));
}

export function AssigneeFilter(): ReactNode {
  const chosen = useUrlState().ids('assignee');
  const options = personOptions(useProject().contributors);
  return (
    <UrlFilter
      name="assignee"
      label={t('Assignee')}
      icon={UserRound}
      options={options}
      chosen={chosen}
      isMultiple
    />
  );
}
