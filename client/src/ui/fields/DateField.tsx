import { formatDay } from '@contract/dates';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { type DayChoice, DayPopover } from './DayPopover';
import { Field, type FieldProps } from './Field';

interface DateFieldProps extends FieldProps, DayChoice {
  disabled?: boolean;
  /** Replaces the plain date, to mark it as overdue for example. */
  display?: ReactNode;
}

export function DateField({
  error,
  hint,
  disabled,
  display,
  ...choice
}: DateFieldProps): ReactNode {
  const plain = choice.value ? (
    <>
      <CalendarDays className="muted" aria-hidden />
      {formatDay(choice.value)}
    </>
  ) : (
    <>
      {!disabled && <CalendarDays className="empty-date-icon muted" aria-hidden />}
      <span className="muted">None</span>
    </>
  );
  return (
    <Field label={choice.label} error={error} hint={hint}>
      {(attributes) => (
        <DayPopover {...choice}>
          <button
            type="button"
            className="control"
            role="combobox"
            disabled={disabled}
            {...attributes}
          >
            {display || plain}
          </button>
        </DayPopover>
      )}
    </Field>
  );
}
