import { Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useCommands } from '@/lib/commands';
import { lazy } from '@/lib/lazy';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';

const TrashDrawer = lazy(() => import('./TrashDrawer'));

export interface TrashProps {
  /** Without it, the studio's trash. */
  projectId?: string;
  isReadOnly?: boolean;
}

export function TrashButton(trash: TrashProps): ReactNode {
  const url = useUrlState();
  const open = (): void => url.set({ trash: 'open' });
  useCommands(() => [{ entry: { label: t('Trash'), group: t('Go to'), icon: Trash2 }, run: open }]);
  return (
    <>
      <IconButton icon={Trash2} label={t('Trash')} onClick={open} />
      {url.text('trash') && (
        <TrashDrawer {...trash} onClose={() => url.set({ trash: null }, { replace: true })} />
      )}
    </>
  );
}
