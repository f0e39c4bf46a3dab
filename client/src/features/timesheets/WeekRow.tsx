import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { withDecimalMark } from '@contract/numbers';
import { isEditable, readHours, rowKeyOf } from '@contract/timesheets';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { Button, IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { Hours, HoursCell } from '@/ui/fields/HoursCell';
import { Check, NotebookPen, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Modal } from '@/ui/Modal';
import { EntryList, toastDeleted } from './EntryList';
import { EntryModal } from './EntryModal';
import { TimerButton } from './TimerButton';
import { type OwnWeek, type TimeEntry } from './queries';
import { hoursIn, nameOfDay, nameOfWork, WorkName } from './sheet-words';

type Row = Schemas['WeekRow'];

export interface RowProps {
  week: OwnWeek;
  /** All seven, or one on a phone. */
  days: OwnWeek['days'];
  project: Schemas['WeekProject'];
  decline: (offer: Schemas['WorkedOn'] & { date: Day }) => void;
  accept: (isChosen: (offer: Schemas['Offer']) => boolean) => Promise<void>;
}

/** What a cell does not show of an entry. */
function remarksOn({ note, is_billable }: TimeEntry, startsBillable: boolean): string[] {
  const billing = is_billable ? t('Billable') : t('Not billable');
  return [...(note ? [note] : []), ...(is_billable === startsBillable ? [] : [billing])];
}

function RowEntries({
  row,
  entries,
  project,
  date,
  onClose,
}: {
  row: Row;
  entries: TimeEntry[];
  project: RowProps['project'];
  date?: Day;
  onClose: () => void;
}): ReactNode {
  const [isAdding, setIsAdding] = useState(entries.length === 0);
  const subject = row.record ? nameOfWork(row.record) : project.name;
  const adding = date && isAdding && (
    <EntryModal
      entry={{ project_id: row.project_id, record_id: row.record?.id, date }}
      subject={subject}
      startsBillable={project.starts_billable}
      onClose={entries.length === 0 ? onClose : () => setIsAdding(false)}
    />
  );
  if (adding) return adding;
  return (
    <Modal
      title={subject}
      isWide
      onClose={onClose}
      actions={
        <>
          {date && (
            <Button icon={Plus} onClick={() => setIsAdding(true)}>
              {t('Log time')}
            </Button>
          )}
          <Button onClick={onClose}>{t('Close')}</Button>
        </>
      }
    >
      {entries.length === 0 ? (
        <p className="muted">{t('No hours this week.')}</p>
      ) : (
        <EntryList entries={entries} shows={[]} isLocked={!project.takes_hours} />
      )}
    </Modal>
  );
}

export function WeekRow({
  row,
  week,
  days,
  project,
  accept,
  decline,
}: RowProps & { row: Row }): ReactNode {
  const { today } = useStudio();
  const [isOpen, setIsOpen] = useState(false);
  const work = { project_id: row.project_id, record_id: row.record?.id ?? null };
  const isOwn = (item: Schemas['WorkedOn']): boolean => rowKeyOf(item) === rowKeyOf(work);
  const [entries, offers] = [week.entries.filter(isOwn), week.offers.filter(isOwn)];
  const isShown = (offer: Schemas['Offer']): boolean =>
    isOwn(offer) && days.some(({ date }) => date === offer.date);
  const shownOffers = offers.filter(isShown);
  const sheet = week.sheets.find(({ project_id }) => project_id === project.id);
  const name = row.record?.prefix_code ?? project.name;

  const isOpenOn = ({ date, takes_hours }: OwnWeek['days'][number]): boolean =>
    takes_hours &&
    project.takes_hours &&
    isEditable(sheet?.status ?? 'OPEN') &&
    date > (sheet?.statement?.end_date ?? project.closed_until ?? '');
  const openDays = row.record?.is_gone ? [] : days.filter(isOpenOn).map(({ date }) => date);

  return (
    <tr>
      <th scope="row" className="week-work">
        <div className="row">
          <WorkName {...row} />
          <span className="row-actions push-right">
            {shownOffers.length > 0 && (
              <IconButton
                icon={Check}
                className="accept-offer"
                label={t('Accept the {hours} offered for {name}', {
                  hours: formatHours(hoursIn(shownOffers)),
                  name,
                })}
                action={() => accept(isShown)}
              />
            )}
            {openDays.includes(today) && (
              <TimerButton work={work} label={t('Start a timer on {name}', { name })} />
            )}
            {(entries.length > 0 || openDays.length > 0) && (
              <IconButton
                icon={NotebookPen}
                label={t('Entries and notes of {name}', { name })}
                onClick={() => setIsOpen(true)}
              />
            )}
          </span>
        </div>
        {isOpen && (
          <RowEntries
            row={row}
            entries={entries}
            project={project}
            date={openDays.includes(today) ? today : openDays[0]}
            onClose={() => setIsOpen(false)}
          />
        )}
      </th>
      {days.map((day) => {
        const { date } = day;
        const own = entries.filter((entry) => entry.date === date);
        const offer = offers.find((each) => each.date === date);
        const notes = own.flatMap((entry) => remarksOn(entry, project.starts_billable));
        return (
          <td
            key={date}
            data-off={day.capacity === 0}
            data-offered={!!offer}
            data-noted={notes.length > 0}
            title={notes.join('\n') || undefined}
          >
            {isOpenOn(day) && (own.length > 0 || !row.record?.is_gone) ? (
              <HoursCell
                kind="time-entry"
                label={`${name}, ${nameOfDay(date)}`}
                description={offer && t('{hours} offered', { hours: formatHours(offer.hours) })}
                hours={hoursIn(own)}
                placeholder={offer ? withDecimalMark(offer.hours) : ''}
                read={readHours}
                onZero={() => decline({ ...work, date })}
                save={async (api, hours, seen) => {
                  const isForGood = hours === 0 && !!row.record?.is_gone;
                  if (
                    isForGood &&
                    !(await confirmDeletion(msg('time entry'), t('This cannot be undone.')))
                  )
                    return;
                  await api.put('/v1/time-entries/day', {
                    body: { ...work, date, hours, expected: { hours: seen } },
                  });
                  if (hours === 0 && !isForGood && notes.length > 0) toastDeleted(api, own);
                }}
              />
            ) : (
              <Hours hours={hoursIn(own)} />
            )}
          </td>
        );
      })}
      <td className="wide-only">{entries.length > 0 && formatHours(hoursIn(entries))}</td>
    </tr>
  );
}
