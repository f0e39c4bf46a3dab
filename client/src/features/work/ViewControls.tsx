import { BookmarkPlus, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { useLiveCache } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { MenuItem } from '@/ui/Menu';
import { MoreActions } from '../records/RecordParts';
import { searchOf, workPath } from './listing';
import type { View, WorkListing } from './queries';
import { ViewModal } from './ViewModal';

interface ViewControlsProps {
  listing: WorkListing;
  /** The view that the list started from, built in or saved. */
  base: { id: string; query: WorkListing };
  saved?: View;
}

export function ViewControls({ listing, base, saved }: ViewControlsProps): ReactNode {
  const cache = useLiveCache();
  const [, navigate] = useLocation();
  const [modal, setModal] = useState<'new' | 'edit'>();
  const isChanged = searchOf(listing) !== searchOf(base.query);

  // Someone else's edit of the view is followed, unless this reader has changed its filters.
  const seen = useRef(base);
  const follow = useEffectEvent(() => {
    const wasUntouched = searchOf(listing) === searchOf(seen.current.query);
    if (base.id === seen.current.id && isChanged && !wasUntouched) return;
    if (base.id === seen.current.id && isChanged)
      navigate(`${location.pathname}?${searchOf(base.query, base.id)}`, { replace: true });
    seen.current = base;
  });
  const baseSearch = searchOf(base.query, base.id);
  useEffect(() => follow(), [baseSearch, isChanged]);

  const saveChanges = async ({ id }: View): Promise<void> => {
    const { query } = seen.current;
    await cache.api.put('/v1/views/{id}', { id, body: { query: listing, expected: { query } } });
    await cache.readAgain('view');
    toast(t('The view has been saved.'));
  };
  const remove = async ({ id, name, project }: View): Promise<void> => {
    const warning = project
      ? t('"{name}" also goes for everyone in {project}. No task or bug is deleted.', {
          name,
          project: project.name,
        })
      : t('No task or bug is deleted with "{name}".', { name });
    if (!(await confirmDeletion(msg('view'), warning))) return;
    navigate(paths.work, { replace: true });
    await cache.api.delete('/v1/views/{id}', { id });
    await cache.readAgain('view');
  };

  return (
    <>
      {isChanged && (
        <IconButton
          icon={Undo2}
          label={t('Reset the view')}
          onClick={() => navigate(workPath(base.query, base.id))}
        />
      )}
      {isChanged && saved?.can_edit && (
        <Button onClick={() => void saveChanges(saved).catch(toastError)}>
          {t('Save changes')}
        </Button>
      )}
      <Button icon={BookmarkPlus} aria-label={t('Save as a view')} onClick={() => setModal('new')}>
        <span className="wide-only">{t('Save as a view')}</span>
      </Button>
      {saved?.can_edit && (
        <MoreActions>
          <MenuItem icon={Pencil} onSelect={() => setModal('edit')}>
            {t('Rename or share')}
          </MenuItem>
          <MenuItem icon={Trash2} isDanger onSelect={() => void remove(saved).catch(toastError)}>
            {t('Delete the view')}
          </MenuItem>
        </MoreActions>
      )}
      {modal && (
        <ViewModal
          view={modal === 'edit' ? saved : undefined}
          listing={listing}
          onSaved={({ id }) => navigate(workPath(listing, id), { replace: true })}
          onClose={() => setModal(undefined)}
        />
      )}
    </>
  );
}
