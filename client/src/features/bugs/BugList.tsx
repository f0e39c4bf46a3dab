import type { ReactNode } from 'react';
import { BUG_STATUS_LABELS, BUG_STATUSES } from '@contract/bugs';
import type { Bug } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { ListSection } from '@/ui/ListSection';
import { PageBody } from '@/ui/Page';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { BugStatusIcon } from './bug-looks';
import type { BugLanes } from './bug-view';
import { BugRow } from './BugRow';
import { BulkBar } from './BulkBar';
import { SelectBox } from './SelectBox';
import { useSelection } from './use-selection';

export function BugList({ lanes }: { lanes: BugLanes }): ReactNode {
  const { canWork } = useProject();
  const drawers = useDrawers();
  const shown = BUG_STATUSES.flatMap((status) => lanes[status].data?.data ?? []);
  const selection = useSelection(shown.map(({ id }) => id));
  // Only those on screen: a filter must not leave hidden bugs to be changed.
  const selected = shown.filter(({ id }) => selection.ids.includes(id));

  const boxFor = (label: string, bugs: Bug[]): ReactNode =>
    canWork && <SelectBox label={label} records={bugs} selection={selection} />;

  return (
    <>
      <PageBody>
        <div className="stack">
          {BUG_STATUSES.filter((status) => lanes[status].data?.total !== 0).map((status) => {
            const list = lanes[status];
            const title = BUG_STATUS_LABELS[status];
            return (
              <ListSection
                key={status}
                title={title}
                total={list.data?.total}
                icon={<BugStatusIcon status={status} />}
                lead={boxFor(`Select all in ${title}`, list.data?.data ?? [])}
              >
                <Loaded from={list} skeleton={<Skeleton rows={1} />}>
                  {({ data }) =>
                    data.map((bug) => (
                      <BugRow
                        key={bug.id}
                        bug={bug}
                        href={drawers.hrefOf('bug', bug.id)}
                        lead={boxFor(`Select ${bug.title}`, [bug])}
                      />
                    ))
                  }
                </Loaded>
                <ShowMore list={list} />
              </ListSection>
            );
          })}
        </div>
      </PageBody>
      {canWork && selected.length > 0 && <BulkBar bugs={selected} onClear={selection.clear} />}
    </>
  );
}
