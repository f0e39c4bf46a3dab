import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { isEditable } from '@contract/timesheets';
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
import { nameOfWork, SheetStatus, WorkName } from './sheet-words';

type Part = 'member' | 'project' | 'work' | 'status';

interface EntryListProps {
  entries: TimeEntry[];
  /** What differs between them, and so is shown beside each. */
  shows: Part[];
  /** For a lead, on the sheet of someone who has left. */
  editsOthers?: boolean;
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
  const { id, project_id, record_id, date, hours, note, is_billable, member } = entry;
  const isOwn = member.id === useStudio().me.id;
  const day = formatDay(date);

  const remove = async (): Promise<void> => {
    const canUndo = isOwn && !entry.record?.is_gone;
    if (!canUndo && !(await confirmDeletion(msg('time entry'), t('This cannot be undone.'))))
      return;
    await cache.api.delete('/v1/time-entries/{id}', { id });
    const body = { project_id, record_id, date, hours, note, is_billable };
    if (canUndo)
      toastWithUndo(t('{hours} deleted.', { hours: formatHours(hours) }), () =>
        cache.api.post('/v1/time-entries', { body }),
      );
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

export function EntryList({ entries, shows, editsOthers }: EntryListProps): ReactNode {
  const { me } = useStudio();
  const [editedId, setEditedId] = useState<string>();
  const edited = entries.find(({ id }) => id === editedId);
  const mayEdit = ({ member_id, status }: TimeEntry): boolean =>
    isEditable(status) && (member_id === me.id || !!editsOthers);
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
