import { BugIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useDrawers } from '@/lib/drawers';
import { useLive } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button, IconButton, NewButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { SortFilter, sortIn } from '@/ui/fields/SortFilter';
import { Toolbar } from '@/ui/Page';
import { EmptyState } from '@/ui/States';
import { ViewSwitch } from '@/ui/ViewSwitch';
import { CommentCounts } from '../comments/CommentCount';
import { TransferMenu } from '../imports/TransferMenu';
import { bugExport } from '../imports/work-exports';
import { useProject } from '../projects/project-context';
import { AssigneeFilter, PROGRESS_FACET, useProjectFacets } from '../work-filters/work-filters';
import { useCanFileBugs } from './bug-actions';
import { BUG_PRIORITY_OPTIONS, SEVERITY_OPTIONS } from './bug-icons';
import {
  BUG_SORT_OPTIONS,
  bugFilterIn,
  isBugFilterSet,
  NO_BUG_FILTERS,
  useBugLanes,
} from './bug-view';
import { BugViews } from './BugViews';
import { FeaturesModal } from './FeaturesModal';
import { featuresQuery } from './queries';
import '@/ui/Lanes.css';
import { featureOptions } from './feature-names';
import { BlockedMarks } from '../relations/BlockedMark';

function useFacets(): Facet[] {
  const { project } = useProject();
  const { me } = useStudio();
  const features = useLive(featuresQuery(project.id)).data?.data;
  return [
    PROGRESS_FACET,
    {
      name: 'reporter',
      title: t('Reporter'),
      options: [{ value: me.id, label: t('Reported by me') }],
    },
    { name: 'severity', title: t('Severity'), options: SEVERITY_OPTIONS, isMultiple: true },
    { name: 'priority', title: t('Priority'), options: BUG_PRIORITY_OPTIONS, isMultiple: true },
    { name: 'feature', title: t('Feature'), options: featureOptions(features), isMultiple: true },
    ...useProjectFacets(),
  ];
}

export default function Bugs(): ReactNode {
  const { project, canWork } = useProject();
  const url = useUrlState();
  const drawers = useDrawers();
  const lanes = useBugLanes();
  const [isEditingFeatures, setIsEditingFeatures] = useState(false);
  const isFiltered = isBugFilterSet(url);
  const clearFilters = (): void => url.set(NO_BUG_FILTERS);
  const newBug = useCanFileBugs() && (
    <NewButton onClick={() => drawers.open('bug', CREATE)}>{t('New bug')}</NewButton>
  );

  const empty = isFiltered ? (
    <EmptyState icon={BugIcon} title={t('No bug matches')}>
      <Button onClick={clearFilters}>{t('Show all bugs')}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={BugIcon}
      title={t('No bugs yet')}
      hint={t('Report what went wrong, with a screenshot or a video.')}
    >
      {newBug}
    </EmptyState>
  );
  const exported = bugExport(
    { ...bugFilterIn(url), project_id: project.id },
    sortIn(url, BUG_SORT_OPTIONS),
  );

  return (
    <>
      <Toolbar
        actions={
          <>
            <ViewSwitch />
            <TransferMenu of="bugs" request={exported} />
            {canWork && <Button onClick={() => setIsEditingFeatures(true)}>{t('Features')}</Button>}
            {newBug}
          </>
        }
      >
        <AssigneeFilter />
        <FacetFilter facets={useFacets()} />
        <SortFilter options={BUG_SORT_OPTIONS} />
        <FindBox />
        {isFiltered && <IconButton icon={X} label={t('Clear filters')} onClick={clearFilters} />}
      </Toolbar>
      <CommentCounts of="ISSUE">
        {Object.values(lanes).every(({ data }) => data?.total === 0) ? (
          empty
        ) : (
          <BlockedMarks>
            <BugViews lanes={lanes} />
          </BlockedMarks>
        )}
      </CommentCounts>
      {isEditingFeatures && <FeaturesModal onClose={() => setIsEditingFeatures(false)} />}
    </>
  );
}
