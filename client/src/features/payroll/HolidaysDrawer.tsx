import { Lock, PartyPopper, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, yearOf } from '@contract/dates';
import { byId, dataOf } from '@/lib/api/client';
import type { Holiday } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirmDeletion } from '@/ui/Confirmation';
import { Drawer } from '@/ui/Drawer';
import { EmptyState, Loaded } from '@/ui/States';
import { YearStepper } from '@/ui/Stepper';
import { holidaysQuery } from '../time-requests/queries';
import { formatWeekday } from '../time-requests/request-words';
import { useTimeRules } from '../time-requests/use-time-rules';
import { HolidayModal } from './HolidayModal';
import { useYear } from './use-year';
import './Payroll.css';

export function HolidaysDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const rules = useTimeRules();
  const [year, setYear] = useYear();
  const [editing, setEditing] = useState<{ holiday?: Holiday }>();
  const holidays = useLive(holidaysQuery);

  const remove = async ({ id, name, date }: Holiday): Promise<void> => {
    if (
      !(await confirmDeletion('holiday', `${formatDay(date)} will count as an ordinary day again.`))
    )
      return;
    await dataOf(api.DELETE('/v1/holidays/{id}', byId(id)));
    toast(`${name} has been deleted.`);
  };

  const lineOf = (holiday: Holiday): ReactNode => (
    <li key={holiday.id} className="row">
      <span className="ledger-lead muted">{formatWeekday(holiday.date)}</span>
      <span className="truncate">{holiday.name}</span>
      <span className="row-actions push-right">
        {rules.isLocked(holiday.date) ? (
          <Chip icon={Lock}>Locked</Chip>
        ) : (
          <>
            <IconButton
              icon={Pencil}
              label={`Edit ${holiday.name}`}
              onClick={() => setEditing({ holiday })}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${holiday.name}`}
              onClick={() => void remove(holiday).catch(toastError)}
            />
          </>
        )}
      </span>
    </li>
  );

  return (
    <Drawer label="Holidays" isNarrow onClose={onClose}>
      <div className="row">
        <YearStepper value={year} onChange={setYear} />
        <Button className="push-right" variant="primary" icon={Plus} onClick={() => setEditing({})}>
          Add holiday
        </Button>
      </div>
      <Loaded from={holidays}>
        {({ data }) => {
          const ofYear = data.filter(({ date }) => yearOf(date) === year);
          return ofYear.length > 0 ? (
            <ul className="ledger">{ofYear.map(lineOf)}</ul>
          ) : (
            <EmptyState
              icon={PartyPopper}
              title={`No holidays in ${year}`}
              hint="A holiday is never charged as leave, and its overtime counts more."
            >
              <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
                Add the first
              </Button>
            </EmptyState>
          );
        }}
      </Loaded>
      {editing && (
        <HolidayModal
          {...editing}
          onSaved={({ date }) => setYear(yearOf(date))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Drawer>
  );
}
