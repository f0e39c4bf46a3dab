import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { isConfirmed } from '@contract/releases';
import { assigneeOptions } from '@/features/bugs/BugMarks';
import { useProject } from '@/features/projects/project-context';
import type { Release, ReleaseItem } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { BulkBar } from '@/ui/BulkBar';
import { Button } from '@/ui/Button';
import { named, Picker } from '@/ui/Picker';
import { type ItemChanges, useItemActions } from './item-actions';
import { openReleasesQuery } from './queries';
import { RELEASE_TOASTS } from './release-labels';

const NOBODY = '';

interface ItemsBulkBarProps {
  release: Release;
  items: ReleaseItem[];
  onClear: () => void;
}

export function ItemsBulkBar({ release, items, onClear }: ItemsBulkBarProps): ReactNode {
  const { project, assignable } = useProject();
  const actions = useItemActions();
  const others = useLive(openReleasesQuery(project.id)).data?.data.filter(
    ({ id }) => id !== release.id,
  );
  const areCompleted = items.every(({ is_completed }) => is_completed);

  const change = (changesFor: (item: ReleaseItem) => ItemChanges): void => {
    if (items.length > LIMITS.bulkItems)
      return toast(
        t('At most {max} items can be changed at once', { max: LIMITS.bulkItems }),
        'error',
      );
    actions
      .updateMany(items, changesFor)
      .then(() => toast(RELEASE_TOASTS.changedAtOnce), toastError);
  };
  const assign = (id: string): void =>
    change(({ member_ids }) => ({
      member_ids: id === NOBODY ? [] : [...new Set([...member_ids, id])],
    }));

  return (
    <BulkBar label={t('Change the selected items')} count={items.length} onClear={onClear}>
      <Button onClick={() => change(() => ({ is_completed: !areCompleted }))}>
        {areCompleted ? t('Mark as not complete') : t('Mark as complete')}
      </Button>
      <Picker
        label={t('Members')}
        options={assigneeOptions(assignable)}
        chosen={[]}
        onPick={assign}
      >
        <Button>{t('Assign')}</Button>
      </Picker>
      {!isConfirmed(release) && !!others?.length && (
        <Picker
          label={t('Release')}
          options={named(others)}
          chosen={[]}
          onPick={(release_id) => change(() => ({ release_id }))}
        >
          <Button>{t('Move to')}</Button>
        </Picker>
      )}
    </BulkBar>
  );
}
