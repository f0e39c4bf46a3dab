import { Link2, Plus, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BUG_STATUS_LABELS } from '@contract/bugs';
import { t, textOf } from '@contract/message-text';
import { useBugActions } from '@/features/bugs/bug-actions';
import { BugCard } from '@/features/bugs/BugCard';
import { bugsQuery } from '@/features/bugs/queries';
import { bugExport } from '@/features/imports/work-exports';
import { useProject } from '@/features/projects/project-context';
import type { Bug, ReleaseItem } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { ExportButton } from '@/ui/ExportButton';
import { LoadedItems } from '@/ui/LoadedList';
import { LinkBugsModal } from './LinkBugsModal';
import './Releases.css';

export function LinkedBugs({ item }: { item: ReleaseItem }): ReactNode {
  const { canWork } = useProject();
  const drawers = useDrawers();
  const actions = useBugActions();
  const [isLinking, setIsLinking] = useState(false);
  const filter = { project_id: item.project_id, release_item_id: item.id };
  const list = useLiveList(bugsQuery(filter, useStudio().today));
  const hasBugs = !!list.data?.total;

  const unlink = (bug: Bug): void =>
    void actions
      .update(bug, { release_item_id: null })
      .then(() => toast(t('{name} has been unlinked.', { name: bug.title })), toastError);

  return (
    <div className="stack">
      {(canWork || hasBugs) && (
        <div className="row">
          {canWork && (
            <>
              <Button icon={Link2} onClick={() => setIsLinking(true)}>
                {t('Link bugs')}
              </Button>
              <Button icon={Plus} onClick={() => drawers.openNested('bug', CREATE)}>
                {t('New bug')}
              </Button>
            </>
          )}
          {hasBugs && (
            <div className="push-right">
              <ExportButton request={bugExport(filter)} />
            </div>
          )}
        </div>
      )}
      <LoadedItems
        as="div"
        className="linked-bugs"
        from={list}
        skeletonRows={Math.min(item.total_issues, 4)}
        skeletonHeight={96}
        empty={t('No bugs are linked to this item.')}
      >
        {(bug) => (
          <BugCard key={bug.id} bug={bug} href={drawers.nestedHrefOf('bug', bug.id)}>
            <Chip>{textOf(BUG_STATUS_LABELS[bug.status])}</Chip>
            {canWork && (
              <button
                type="button"
                className="mark-button push-right"
                aria-label={t('Unlink {name}', { name: bug.title })}
                title={t('Unlink')}
                onClick={() => unlink(bug)}
              >
                <Unlink aria-hidden />
              </button>
            )}
          </BugCard>
        )}
      </LoadedItems>
      {isLinking && <LinkBugsModal item={item} onClose={() => setIsLinking(false)} />}
    </div>
  );
}
