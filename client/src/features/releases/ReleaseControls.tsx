import { ChevronDown, Ellipsis, Link2, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { releasePath } from '@contract/pages';
import { isConfirmed, OPEN_RELEASE_STATUSES, type ReleaseStatus } from '@contract/releases';
import { useProject } from '@/features/projects/project-context';
import { TRASH_NOTE, useDeletedToast, warningOfDeletion } from '@/features/trash/use-restore';
import type { Release } from '@/lib/api/types';
import { copyLink } from '@/lib/clipboard';
import { useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { confirm, confirmDeletion } from '@/ui/Confirmation';
import { Menu, MenuItem } from '@/ui/Menu';
import { Picker } from '@/ui/Picker';
import { RELEASE_TOASTS, ReleaseStatusChip, releaseStatusOptions } from './release-labels';
import { ReleaseModal } from './ReleaseModal';

export function ReleaseStatusPicker({ release }: { release: Release }): ReactNode {
  const { canWork } = useProject();
  const { update } = useWrites('release', '/v1/releases');
  const chip = <ReleaseStatusChip status={release.status} />;
  if (!canWork) return chip;

  const move = async (status: ReleaseStatus): Promise<void> => {
    if (status === release.status) return;
    const reopening = {
      title: t('Reopen this release?'),
      message: t('It will have to be confirmed again.'),
      yes: t('Reopen'),
    };
    if (isConfirmed(release) && !(await confirm(reopening))) return;
    const body = { status, expected: { status: release.status } };
    await update(release, body, { status });
    toast(RELEASE_TOASTS.changedAtOnce);
  };

  return (
    <Picker
      label={t('Status')}
      options={releaseStatusOptions(OPEN_RELEASE_STATUSES)}
      chosen={[release.status]}
      onPick={(status) => void move(status).catch(toastError)}
    >
      <button type="button" className="mark-button">
        <span className="visually-hidden">{t('Change the status.')} </span>
        {chip}
        <ChevronDown aria-hidden />
      </button>
    </Picker>
  );
}

export function ReleaseMenu({ release }: { release: Release }): ReactNode {
  const { canWork } = useProject();
  const { remove } = useWrites('release', '/v1/releases');
  const [isEditing, setIsEditing] = useState(false);
  const toastDeleted = useDeletedToast();
  const { id, name, total_items } = release;

  const askToRemove = async (): Promise<void> => {
    const noun = msg('release');
    const along =
      total_items > 0 && t('{count, plural, one {# item} other {# items}}', { count: total_items });
    const warnings = [warningOfDeletion(noun, along), along && t('Linked bugs stay.'), TRASH_NOTE];
    if (!(await confirmDeletion(noun, warnings.filter(Boolean).join(' ')))) return;
    await remove(release);
    toastDeleted(t('{name} has been deleted.', { name }), id);
  };

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('Actions for {name}', { name })} />}>
        <MenuItem icon={Link2} onSelect={() => void copyLink(releasePath(id), msg('release'))}>
          {t('Copy link')}
        </MenuItem>
        {canWork && (
          <MenuItem icon={Pencil} onSelect={() => setIsEditing(true)}>
            {t('Edit release')}
          </MenuItem>
        )}
        {canWork && !isConfirmed(release) && (
          <MenuItem icon={Trash2} isDanger onSelect={() => void askToRemove().catch(toastError)}>
            {t('Remove release')}
          </MenuItem>
        )}
      </Menu>
      {isEditing && <ReleaseModal release={release} onClose={() => setIsEditing(false)} />}
    </>
  );
}
