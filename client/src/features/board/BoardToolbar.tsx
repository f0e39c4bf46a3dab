import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import { ArrowUpDown, List, Plus, SquareKanban, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CREATE, paths } from '@/lib/paths';
import { unlessEmpty, useUrlState } from '@/lib/url-state';
import { Button, IconButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { labelled, toggled } from '@/ui/fields/Picker';
import { SearchBox } from '@/ui/fields/SearchBox';
import { FilterButton } from '@/ui/fields/SelectField';
import { Toolbar } from '@/ui/Page';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { type Tab, Tabs } from '@/ui/Tabs';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { LABEL_OPTIONS } from '../tasks/task-values';
import { WeekSwitcher } from '../weeks/WeekSwitcher';
import { type BoardView, NO_FILTERS, SORT_OPTIONS, useBoardView } from './board-view';

const MODES: Tab<BoardView['mode']>[] = [
  { value: 'kanban', label: 'Kanban', icon: SquareKanban },
  { value: 'list', label: 'List', icon: List },
];

const FACETS: Facet[] = [
  {
    name: 'progress',
    title: 'Progress',
    options: labelled(TASK_PROGRESS_FILTERS, {
      DONE: 'Done',
      UNDONE: 'Undone',
      OVERDUE: 'Overdue',
    }),
  },
  { name: 'priority', title: 'Priority', options: PRIORITY_OPTIONS, isMultiple: true },
];
const LABEL_FACET: Facet = { name: 'label', title: 'Label', options: LABEL_OPTIONS };

export function BoardToolbar(): ReactNode {
  const { project, workers, canWork } = useProject();
  const { mode, week, filter, isFiltered, sort } = useBoardView();
  const url = useUrlState();
  const hasGoals = project.management_type === 'GOAL';
  const assignees = filter.member_ids ?? [];

  const actions = (
    <>
      <Tabs
        label="View"
        variant="segments"
        tabs={MODES}
        value={mode}
        onChange={(view) => url.set({ view: view === 'list' ? view : null })}
      />
      {canWork && hasGoals && (
        <Button onClick={() => url.go(paths.goal(project.id, CREATE))}>New goal</Button>
      )}
      {canWork && (
        <Button
          variant="primary"
          icon={Plus}
          onClick={() => url.go(paths.task(project.id, CREATE))}
        >
          New task
        </Button>
      )}
    </>
  );

  return (
    <Toolbar actions={actions}>
      <WeekSwitcher week={week} onChange={(next) => url.set({ week: next })} />
      <FilterButton
        label="Assignee"
        icon={UserRound}
        staysOpen
        options={personOptions(workers)}
        chosen={assignees}
        onPick={(id) => url.set({ assignee: unlessEmpty(toggled(assignees, id)) })}
      />
      <FacetFilter facets={hasGoals ? FACETS : [...FACETS, LABEL_FACET]} />
      <FilterButton
        label="Sort"
        icon={ArrowUpDown}
        options={SORT_OPTIONS}
        chosen={sort.field === 'position' ? [] : [`${sort.field}.${sort.direction}`]}
        onPick={(value) => url.set({ sort: value.startsWith('position') ? null : value })}
      />
      <SearchBox
        label="Find"
        value={url.text('q')}
        onChange={(q) => url.set({ q }, { replace: true })}
      />
      {isFiltered && (
        <IconButton icon={X} label="Clear filters" onClick={() => url.set(NO_FILTERS)} />
      )}
    </Toolbar>
  );
}
