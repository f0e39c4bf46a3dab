import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { isEditable } from '@contract/timesheets';
import type { Api } from '@/lib/api/client';
import { formatHours } from '@/lib/format';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toastWithUndo } from '@/lib/toasts';
import { PersonName, ProjectName } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirmDeletion } from '@/ui/Confirmation';
import { EntryModal } from './EntryModal';
import './Timesheets.css';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TimeEntry } from './queries';
import { hoursIn, nameOfWork, SheetStatus, WorkName } from './sheet-words';

type Part = 'member' | 'project' | 'work' | 'status';

interface EntryListProps {
  entries: TimeEntry[];
  /** What differs between them, and so is shown beside each. */
  shows: Part[];
  /** For a lead, on the sheet of someone who has left. */
  editsOthers?: boolean;
  /** The project takes no changes from the viewer. */
  isLocked?: boolean;
}

/** Offers to log one's own entries again, with their notes. */
export function toastDeleted(api: Api, entries: TimeEntry[]): void {
  const hours = formatHours(hoursIn(entries));
  const message = entries.some(({ note }) => note)
    ? t('{hours} and a note deleted.', { hours })
    : t('{hours} deleted.', { hours });
  toastWithUndo(message, async () => {
    for (const { project_id, record_id, date, hours, note, is_billable } of entries)
      await api.post('/v1/time-entries', {
        body: { project_id, record_id, date, hours, note, is_billable },
      });
  });
}

function Entry({
  entry,
  shows,
  onEdit,
}: {
  entry: TimeEntry;
  shows: Part[];
  onEdit?: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const { id, date, hours, note, is_billable, member } = entry;
  const isOwn = member.id === useStudio().me.id;
  const day = formatDay(date);

  const remove = async (): Promise<void> => {
    const canUndo = isOwn && !entry.record?.is_gone;
    if (!canUndo && !(await confirmDeletion(msg('time entry'), t('This cannot be undone.'))))
      return;
    await cache.api.delete('/v1/time-entries/{id}', { id });
    if (canUndo) toastDeleted(cache.api, [entry]);
    await cache.readAgain('time-entry');
  };

  return (
    <li className="time-entry">
      <span className="muted small time">{day}</span>
      <div className="one-column">
        <div className="row row-wrap">
          {shows.includes('member') && <PersonName person={member} />}
          {shows.includes('project') && <ProjectName project={entry.project} />}
          {shows.includes('work') && <WorkName {...entry} />}
          {!is_billable && <Chip>{t('Not billable')}</Chip>}
          {shows.includes('status') && <SheetStatus status={entry.status} />}
        </div>
        {note && <p className="plain-text muted small">{note}</p>}
      </div>
      <div className="row">
        <strong>{formatHours(hours)}</strong>
        {onEdit && (
          <span className="row-actions">
            <IconButton
              icon={Pencil}
              label={t('Edit the {hours} of {day}', { hours: formatHours(hours), day })}
              onClick={onEdit}
            />
            <IconButton
              icon={Trash2}
              label={t('Delete the {hours} of {day}', { hours: formatHours(hours), day })}
              action={remove}
            />
          </span>
        )}
      </div>
    </li>
  );
}

export function EntryList({ entries, shows, editsOthers, isLocked }: EntryListProps): ReactNode {
  const { me } = useStudio();
  const [editedId, setEditedId] = useState<string>();
  const edited = entries.find(({ id }) => id === editedId);
  const mayEdit = ({ member_id, status }: TimeEntry): boolean =>
    !isLocked &&
    (member_id === me.id ? isEditable(status) : !!editsOthers && status !== 'APPROVED');
  return (
    <>
      <ul aria-label={t('Time entries')}>
        {entries.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            shows={shows}
            onEdit={mayEdit(entry) ? () => setEditedId(entry.id) : undefined}
          />
        ))}
      </ul>
      {edited && (
        <EntryModal
          entry={edited}
          subject={edited.record ? nameOfWork(edited.record) : edited.project.name}
          onClose={() => setEditedId(undefined)}
        />
      )}
    </>
  );
}
