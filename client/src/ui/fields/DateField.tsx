import { formatDay } from '@contract/dates';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import { type DayChoice, DayPopover } from './DayPopover';
import { Field, type FieldProps, ReadOnlyContext } from './Field';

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
  const isDisabled = useContext(ReadOnlyContext) || disabled;
  const plain = choice.value ? (
    <>
      <CalendarDays className="muted" aria-hidden />
      {formatDay(choice.value)}
    </>
  ) : (
    <>
      {!isDisabled && <CalendarDays className="empty-date-icon muted" aria-hidden />}
      <span className="muted">{t('None')}</span>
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
