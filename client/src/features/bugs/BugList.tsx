import type { ReactNode } from 'react';
import { BUG_STATUS_LABELS, BUG_STATUSES } from '@contract/bugs';
import { t, textOf } from '@contract/message-text';
import type { Bug } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { Selection } from '@/lib/use-selection';
import { LiveSection } from '@/ui/ListSection';
import { PageBody } from '@/ui/Page';
import { SelectBox } from '@/ui/SelectBox';
import { useProject } from '../projects/project-context';
import { BugStatusIcon } from './bug-icons';
import type { BugLanes } from './bug-view';
import { BugRow } from './BugRow';

export function BugList({
  lanes,
  selection,
}: {
  lanes: BugLanes;
  selection: Selection;
}): ReactNode {
  const { canWork } = useProject();
  const drawers = useDrawers();

  const boxFor = (label: string, bugs: Bug[]): ReactNode =>
    canWork && <SelectBox label={label} records={bugs} selection={selection} />;

  return (
    <PageBody>
      <div className="stack">
        {BUG_STATUSES.map((status) => {
          const list = lanes[status];
          const title = textOf(BUG_STATUS_LABELS[status]);
          return (
            <LiveSection
              key={status}
              title={title}
              list={list}
              icon={<BugStatusIcon status={status} />}
              lead={boxFor(t('Select all in {lane}', { lane: title }), list.data?.data ?? [])}
            >
              {(bug) => (
                <BugRow
                  key={bug.id}
                  bug={bug}
                  href={drawers.hrefOf('bug', bug.id)}
                  lead={boxFor(t('Select {name}', { name: bug.title }), [bug])}
                />
              )}
            </LiveSection>
          );
        })}
      </div>
    </PageBody>
  );
}
