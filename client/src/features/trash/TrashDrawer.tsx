import { factsOf } from '@contract/record-kinds';
import { capitalised } from '@contract/text';
import { TRASH_DAYS } from '@contract/trash';
import { ArchiveRestore, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { useClock } from '@/lib/use-clock';
import { Button } from '@/ui/Button';
import { Drawer } from '@/ui/Drawer';
import { KindIcon } from '@/ui/KindIcon';
import { LoadedList } from '@/ui/LoadedList';
import { EmptyState } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { trashQuery } from './queries';
import type { TrashProps } from './TrashButton';
import { useRestore } from './use-restore';
import './Trash.css';

const DAY_MS = 24 * 60 * 60 * 1000;

function Entry({
  entry,
  isReadOnly,
}: {
  entry: Schemas['TrashEntry'];
  isReadOnly?: boolean;
}): ReactNode {
  const { id, kind, name, prefix_code, total_inside, deleted_by } = entry;
  const restore = useRestore();
  const [isRestoring, setIsRestoring] = useState(false);
  const timeLeft = useClock((now) => {
    const days = Math.round((Date.parse(entry.expires_at) - now.getTime()) / DAY_MS);
    return days < 1
      ? t('Its last day')
      : t('{days, plural, one {# day} other {# days}} left', { days });
  });
  const { noun, holds } = factsOf(kind);
  const what =
    holds && total_inside > 0
      ? t('{noun} with {parts}', { noun, parts: holds(total_inside) })
      : textOf(noun);

  const askBack = (): void => {
    setIsRestoring(true);
    restore([id]).catch((error: unknown) => {
      toastError(error);
      setIsRestoring(false);
    });
  };
  return (
    <li className="trash-entry row">
      <KindIcon kind={kind} aria-hidden />
      <div className="grow">
        <p>
          {prefix_code && <span className="muted">{prefix_code} </span>}
          {name}
        </p>
        <p className="muted small">
          {capitalised(what)} · {deleted_by.name} · <TimeAgo instant={entry.deleted_at} /> ·{' '}
          {timeLeft}
        </p>
      </div>
      {!isReadOnly && (
        <Button
          icon={ArchiveRestore}
          aria-label={t('Restore {name}', { name })}
          disabled={isRestoring}
          onClick={askBack}
        >
          {t('Restore')}
        </Button>
      )}
    </li>
  );
}

export default function TrashDrawer({
  projectId,
  isReadOnly,
  onClose,
}: TrashProps & { onClose: () => void }): ReactNode {
  const list = usePaged(trashQuery(projectId));
  const days = TRASH_DAYS;
  const hint = projectId
    ? t('Work that is deleted stays here for {days} days, with its comments and files.', { days })
    : t(
        'A deleted project or global document stays here for {days} days, with its comments and files.',
        { days },
      );
  return (
    <Drawer label={t('Trash')} isNarrow onClose={onClose}>
      <LoadedList
        from={list}
        empty={<EmptyState icon={Trash2} title={t('The trash is empty')} hint={hint} />}
      >
        {(data) => (
          <>
            <p className="muted">
              {hint} {isReadOnly && t('Reopen the project to restore any of it.')}
            </p>
            <ul>
              {data.map((entry) => (
                <Entry key={entry.id + entry.deleted_at} entry={entry} isReadOnly={isReadOnly} />
              ))}
            </ul>
          </>
        )}
      </LoadedList>
    </Drawer>
  );
}
