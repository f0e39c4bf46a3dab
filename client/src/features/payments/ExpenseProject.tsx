import { CalendarDays, Folder } from 'lucide-react';
import { type ReactNode } from 'react';
import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { OTHER_WORK } from '@contract/planning';
import { isClosed } from '@contract/projects';
import { projectOptionsQuery } from '@/features/projects/queries';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { named, Picker } from '@/ui/Picker';
import { DayPopover } from '@/ui/fields/DayPopover';
import type { ExpenseValues } from './payment-values';

const NO_PROJECT = '';

interface ExpenseProjectProps {
  expense: ExpenseValues;
  number: number;
  onChange: (edits: Partial<ExpenseValues>) => void;
}

/** Offered only where a project tracks time, since only then is its cost worked out. */
export function ExpenseProject({
  expense: { project_id, is_billable = false, date },
  number,
  onChange,
}: ExpenseProjectProps): ReactNode {
  const { today } = useStudio();
  const projects = (useLive(projectOptionsQuery).data?.data ?? []).filter(
    (each) => each.id === project_id || (each.tracks_time && !isClosed(each)),
  );
  if (projects.length === 0 && !project_id) return null;
  const pick = (id: string): void =>
    onChange(id ? { project_id: id } : { project_id: null, is_billable: false, date: null });
  return (
    <div className="expense-project row row-wrap small">
      <Picker
        label={t('Project of expense {number}', { number })}
        options={[{ value: NO_PROJECT, label: t('None') }, ...named(projects)]}
        chosen={[project_id ?? NO_PROJECT]}
        onPick={pick}
      >
        <Button variant="ghost" icon={Folder}>
          {project_id
            ? (projects.find(({ id }) => id === project_id)?.name ?? textOf(OTHER_WORK))
            : t('For a project')}
        </Button>
      </Picker>
      {project_id && (
        <>
          <DayPopover
            label={t('Date of expense {number}', { number })}
            value={date ?? null}
            isDayDisabled={(day) => day > today}
            onChange={(day) => onChange({ date: day })}
          >
            <Button variant="ghost" icon={CalendarDays}>
              {date ? formatDay(date) : t('Day of the request')}
            </Button>
          </DayPopover>
          <label className="row">
            <input
              type="checkbox"
              checked={is_billable}
              onChange={({ target }) => onChange({ is_billable: target.checked })}
            />
            {t('Bill it on to the client')}
          </label>
        </>
      )}
    </div>
  );
}

/** For an expense that can no longer be edited. */
export function ExpenseProjectNote({
  expense: { project_id, is_billable, date },
}: {
  expense: ExpenseValues;
}): ReactNode {
  const name =
    useLive(projectOptionsQuery).data?.data.find(({ id }) => id === project_id)?.name ??
    textOf(OTHER_WORK);
  return (
    <div className="muted small">
      {[name, date && formatDay(date), is_billable && t('Billed on to the client')]
        .filter(Boolean)
        .join(' · ')}
    </div>
  );
}
