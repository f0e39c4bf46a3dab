import { Link } from 'wouter';
import { Ellipsis, Link2, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { type Phrase } from '@contract/messages';
import { copyLink } from '@/lib/clipboard';
import type { FormStatus } from '@/lib/forms/use-form';
import { toast, toastError } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { Menu, MenuItem } from '@/ui/Menu';
import { confirmMoveToTrash, useDeletedToast, warningOfDeletion } from '../trash/use-restore';
import type { Schemas } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { Fact } from '@/ui/fields/Field';

export function CopyLinkButton({ path, noun }: { path: string; noun: Phrase }): ReactNode {
  return (
    <IconButton icon={Link2} label={t('Copy link')} onClick={() => void copyLink(path, noun)} />
  );
}

/** The release item that a task or a bug is linked to. */
export function ReleaseFact({ item }: { item?: Schemas['Named'] | null }): ReactNode {
  const drawers = useDrawers();
  if (!item) return null;
  return (
    <Fact label={t('Release')}>
      <Link className="text-link" href={drawers.hrefOf('release-item', item.id)}>
        {item.name}
      </Link>
    </Fact>
  );
}

export function MoreActions({ children }: { children: ReactNode }): ReactNode {
  return <Menu trigger={<IconButton icon={Ellipsis} label={t('More actions')} />}>{children}</Menu>;
}

interface RemoveItemProps {
  label: string;
  noun: Phrase;
  name: string;
  /** What goes with it, as in "3 sub-tasks". */
  along?: string | false;
  /** For a record that goes into the trash. */
  trashId?: string;
  form: FormStatus;
  onLeave: () => void;
  /** A sentence on what is not deleted. */
  spared?: string | false;
  remove: () => Promise<unknown>;
}

export function RemoveItem({
  label,
  noun,
  name,
  along,
  spared,
  trashId,
  form,
  onLeave,
  remove,
}: RemoveItemProps): ReactNode {
  const toastDeleted = useDeletedToast();
  const ask = async (): Promise<void> => {
    const isAgreed = await (trashId
      ? confirmMoveToTrash(noun, along, spared)
      : confirmDeletion(noun, warningOfDeletion(noun, along)));
    if (!isAgreed) return;
    form.discard();
    onLeave();
    await remove();
    const message = t('{name} has been deleted.', { name });
    if (trashId) toastDeleted(message, trashId);
    else toast(message);
  };
  return (
    <MenuItem icon={Trash2} isDanger onSelect={() => void ask().catch(toastError)}>
      {label}
    </MenuItem>
  );
}
