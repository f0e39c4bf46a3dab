import { SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useDrawers } from '@/lib/drawers';
import { CREATE } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { Button, IconButton, NewButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { SortFilter } from '@/ui/fields/SortFilter';
import { Toolbar } from '@/ui/Page';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { ViewSwitch } from '@/ui/ViewSwitch';
import { TransferMenu } from '../imports/TransferMenu';
import { taskExport } from '../imports/work-exports';
import { useProject } from '../projects/project-context';
import { AssigneeFilter, PROGRESS_FACET, useProjectFacets } from '../work-filters/work-filters';
import { LABEL_OPTIONS } from '../tasks/label-options';
import { WeekSwitcher } from '../weeks/WeekSwitcher';
import { NO_FILTERS, SORT_OPTIONS, useBoardView } from './board-view';

const FACETS: Facet[] = [
  PROGRESS_FACET,
  { name: 'priority', title: t('Priority'), options: PRIORITY_OPTIONS, isMultiple: true },
];
const LABEL_FACET: Facet = { name: 'label', title: t('Label'), options: LABEL_OPTIONS };

export function BoardToolbar({ weekTools }: { weekTools: ReactNode }): ReactNode {
  const { project, canWork } = useProject();
  const { week, filter, sort, isFiltered } = useBoardView();
  const drawers = useDrawers();
  const url = useUrlState();
  const hasGoals = project.management_type === 'GOAL';
  const projectFacets = useProjectFacets();
  const isNarrow = useIsNarrow();
  const [isUnfolded, setIsUnfolded] = useState(false);

  const weekSwitcher = <WeekSwitcher week={week} onChange={(next) => url.set({ week: next })} />;
  const filters = (
    <>
      <AssigneeFilter />
      <FacetFilter facets={[...FACETS, ...(hasGoals ? [] : [LABEL_FACET]), ...projectFacets]} />
      <SortFilter options={SORT_OPTIONS} />
      <FindBox />
      {isFiltered && (
        <IconButton icon={X} label={t('Clear filters')} onClick={() => url.set(NO_FILTERS)} />
      )}
    </>
  );
  const tools = (
    <>
      <ViewSwitch />
      <TransferMenu
        of="tasks"
        request={taskExport({ ...filter, week_time_id: week, with_backlog: true }, sort)}
      />
      {canWork && hasGoals && (
        <Button onClick={() => drawers.open('goal', CREATE)}>{t('New goal')}</Button>
      )}
    </>
  );
  const newTask = canWork && (
    <NewButton onClick={() => drawers.open('task', CREATE)}>
      <span className="narrow-hidden">{t('New task')}</span>
    </NewButton>
  );

  if (!isNarrow)
    return (
      <Toolbar
        actions={
          <>
            {weekTools}
            {tools}
            {newTask}
          </>
        }
      >
        {weekSwitcher}
        {filters}
      </Toolbar>
    );

  // Collapsed to one row on a phone, to leave room for the cards.
  const unfold = (
    <Button
      className="filter-button"
      icon={SlidersHorizontal}
      aria-label={isFiltered ? t('Filters and tools: filtered') : t('Filters and tools')}
      aria-expanded={isUnfolded}
      data-active={isFiltered}
      onClick={() => setIsUnfolded(!isUnfolded)}
    />
  );
  return (
    <>
      <Toolbar
        actions={
          <>
            {unfold}
            {weekTools}
            {newTask}
          </>
        }
      >
        {weekSwitcher}
      </Toolbar>
      <div className="board-tools" hidden={!isUnfolded}>
        <Toolbar actions={tools}>{filters}</Toolbar>
      </div>
    </>
  );
}
