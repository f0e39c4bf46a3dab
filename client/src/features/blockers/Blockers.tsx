import { type BlockerSort, type BlockerStatus, OPEN_BLOCKER_STATUSES } from '@contract/blockers';
import { PRIORITIES } from '@contract/priority';
import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Blocker } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { type LiveListResult, useLiveList } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { Button, NewButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { SortFilter, sortIn, type SortOptions } from '@/ui/fields/SortFilter';
import { LiveSection } from '@/ui/ListSection';
import { PageBody, Toolbar } from '@/ui/Page';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { EmptyState } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { BlockerIcon, BlockerStatusIcon } from './blocker-icons';
import { BlockerRow } from './BlockerRow';
import { blockersQuery } from './queries';

const SORT_OPTIONS: SortOptions<BlockerSort> = [
  { value: 'priority.DESC', label: t('Highest priority') },
  { value: 'expected_solve_date.ASC', label: t('Earliest due date') },
  { value: 'created_at.DESC', label: t('Newest') },
  { value: 'updated_at.DESC', label: t('Recently changed') },
];

const FACETS: Facet[] = [
  { name: 'priority', title: t('Priority'), options: PRIORITY_OPTIONS, isMultiple: true },
];

function useBlockers(statuses: BlockerStatus[]): LiveListResult<Blocker> {
  const url = useUrlState();
  const filter = {
    project_id: useProject().project.id,
    statuses,
    priorities: url.choices('priority', PRIORITIES),
    name: url.text('q')?.trim() || undefined,
  };
  return useLiveList(blockersQuery(filter, sortIn(url, SORT_OPTIONS)));
}

export default function Blockers(): ReactNode {
  const url = useUrlState();
  const drawers = useDrawers();
  const open = useBlockers(OPEN_BLOCKER_STATUSES);
  const completed = useBlockers(['30COMPLETED']);
  const newBlocker = useProject().canWork && (
    <NewButton onClick={() => drawers.open('blocker', CREATE)}>{t('New blocker')}</NewButton>
  );

  const rowOf = (blocker: Blocker): ReactNode => (
    <BlockerRow key={blocker.id} blocker={blocker} href={drawers.hrefOf('blocker', blocker.id)} />
  );
  const empty =
    url.text('q') || url.text('priority') ? (
      <EmptyState icon={OctagonAlert} title={t('No blocker matches')}>
        <Button onClick={() => url.set({ q: null, priority: null })}>
          {t('Show all blockers')}
        </Button>
      </EmptyState>
    ) : (
      <EmptyState
        icon={OctagonAlert}
        title={t('Nothing is in the way')}
        hint={t('A blocker records what stops the work, and the steps taken to clear it.')}
      >
        {newBlocker}
      </EmptyState>
    );

  return (
    <>
      <Toolbar actions={newBlocker}>
        <FacetFilter facets={FACETS} />
        <SortFilter options={SORT_OPTIONS} />
        <FindBox />
      </Toolbar>
      <PageBody>
        {open.data?.total === 0 && completed.data?.total === 0 ? (
          empty
        ) : (
          <div className="stack">
            <LiveSection title={t('Open')} icon={<BlockerIcon />} list={open}>
              {rowOf}
            </LiveSection>
            <LiveSection
              title={t('Completed')}
              icon={<BlockerStatusIcon status="30COMPLETED" />}
              list={completed}
            >
              {rowOf}
            </LiveSection>
          </div>
        )}
      </PageBody>
    </>
  );
}
