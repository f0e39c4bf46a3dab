import { FolderKanban, Rows3, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { weeksFrom, shiftWeek, mondayOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { PROJECT_STATUSES, PROJECT_STATUS_LABELS } from '@contract/projects';
import { TASK_STATUSES } from '@contract/tasks';
import { compareNames } from '@contract/text';
import { WORK_GROUPINGS, WORK_KINDS } from '@contract/work-items';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { SortFilter } from '@/ui/fields/SortFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import type { Option } from '@/ui/Option';
import { Toolbar } from '@/ui/Page';
import { labelled, named } from '@/ui/Picker';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { SEVERITY_OPTIONS } from '../bugs/bug-icons';
import { personOptions } from '../members/person-options';
import { memberOptionsQuery } from '../members/queries';
import { projectOptionsQuery, projectsQuery } from '../projects/queries';
import { tagsQuery } from '../tags/queries';
import { tagOptions } from '../tags/TagChips';
import { commonFacets } from '../work-filters/work-filters';
import { SORT_OPTIONS } from './listing';
import type { WorkItem, WorkListing } from './queries';

const GROUPING_OPTIONS = labelled(WORK_GROUPINGS, {
  project: t('By project'),
  status: t('By status'),
  priority: t('By priority'),
  assignee: t('By assignee'),
  kind: t('By type'),
});

const STATE_FACETS: Facet[] = [
  {
    name: 'is_open',
    clears: ['statuses'],
    title: t('Progress'),
    options: [
      { value: 'true', label: t('Undone') },
      { value: 'false', label: t('Done or cancelled') },
    ],
  },
  {
    name: 'kinds',
    title: t('Type'),
    options: labelled(WORK_KINDS, { task: t('Tasks'), bug: t('Bugs') }),
  },
  {
    name: 'statuses',
    title: t('Status'),
    options: statusOptions(TASK_STATUSES),
    isMultiple: true,
    clears: ['is_open'],
  },
  { name: 'priorities', title: t('Priority'), options: PRIORITY_OPTIONS, isMultiple: true },
  { name: 'severities', title: t('Severity'), options: SEVERITY_OPTIONS, isMultiple: true },
  { name: 'is_mine', title: t('Mine'), options: [{ value: 'true', label: t('Assigned to me') }] },
  {
    name: 'is_led',
    title: t('Mine'),
    options: [{ value: 'true', label: t('In projects that I lead') }],
  },
];

const PROJECT_STATUS_FACET: Facet = {
  name: 'project_statuses',
  isQuiet: true,
  title: t('Project status'),
  options: labelled(PROJECT_STATUSES, PROJECT_STATUS_LABELS),
  isMultiple: true,
};

/** Staff may read the directory. Others choose among their projects' people. */
function usePeople(): Option[] {
  const { me } = useStudio();
  const directory = useLive(onlyIf(isStaff(me), memberOptionsQuery)).data?.data ?? [];
  const projects =
    useLive(onlyIf(!isStaff(me), projectsQuery({ limit: LIMITS.pageSize }))).data?.data ?? [];
  return personOptions([
    ...directory,
    ...projects.flatMap((project) => project.project_member_relations.map(({ member }) => member)),
  ]);
}

interface WorkToolbarProps {
  listing: WorkListing;
  /** Their goals are offered as filters. */
  items: WorkItem[];
  actions: ReactNode;
}

export function WorkToolbar({ listing, items, actions }: WorkToolbarProps): ReactNode {
  const { me, today } = useStudio();
  const people = usePeople();
  const projects = useLive(projectOptionsQuery).data?.data ?? [];
  // Projects may have tags of one name.
  const tags = (useLive(tagsQuery()).data?.data ?? []).flatMap((tag) =>
    tagOptions([tag]).map((option) => ({
      ...option,
      hint: projects.find(({ id }) => id === tag.project_id)?.name,
    })),
  );
  const weeks = weeksFrom(shiftWeek(mondayOf(today), -4), 9).map(({ id, label }) => ({
    value: id,
    label,
  }));
  const goalNames = [...new Set([listing.goal, ...items.map(({ week_goal }) => week_goal?.name)])]
    .filter((name) => name !== undefined)
    .sort(compareNames);
  const facets = [
    ...STATE_FACETS.filter(({ name }) => isStaff(me) || name !== 'is_led'),
    { name: 'week_time_id', title: t('Week'), options: weeks },
    ...commonFacets(tags, people),
    {
      name: 'goal',
      title: t('Goal'),
      options: goalNames.map((name) => ({ value: name, label: name })),
    },
    PROJECT_STATUS_FACET,
  ];
  return (
    <Toolbar actions={actions}>
      <UrlFilter
        name="project_ids"
        label={t('Project')}
        icon={FolderKanban}
        options={named(projects)}
        chosen={listing.project_ids}
        isMultiple
      />
      <UrlFilter
        name="member_ids"
        label={t('Assignee')}
        icon={UserRound}
        options={people}
        chosen={listing.member_ids}
        isMultiple
      />
      <FacetFilter facets={facets} />
      <UrlFilter
        name="group_by"
        label={t('Group')}
        icon={Rows3}
        options={GROUPING_OPTIONS}
        chosen={listing.group_by}
      />
      <SortFilter options={SORT_OPTIONS} />
      <FindBox />
    </Toolbar>
  );
}
