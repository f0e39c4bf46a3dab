import { type Day, formatDay } from '@contract/dates';
import * as Popover from '@radix-ui/react-popover';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../Button';
import '../Floating.css';

import { Field, type FieldProps } from './Field';
import { MonthCalendar } from './MonthCalendar';

interface DateFieldProps extends FieldProps {
  value: Day | null;
  onChange: (value: Day) => void;
  onClear?: () => void;
  min?: Day;
  disabled?: boolean;
  /** Replaces the plain date, to mark it as overdue for example. */
  display?: ReactNode;
}

function focusDay(event: Event): void {
  event.preventDefault();
  (event.currentTarget as HTMLElement).querySelector<HTMLElement>('td [tabindex="0"]')?.focus();
}

export function DateField({
  value,
  onChange,
  onClear,
  min,
  disabled,
  display,
  ...field
}: DateFieldProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const choose = (day: Day | null): void => {
    setIsOpen(false);
    if (day) onChange(day);
    else onClear?.();
  };
  const plain = value && (
    <>
      <CalendarDays className="muted" aria-hidden />
      {formatDay(value)}
    </>
  );

  return (
    <Field {...field}>
      {(attributes) => (
        <Popover.Root open={isOpen} onOpenChange={setIsOpen} modal>
          <Popover.Trigger className="control" role="combobox" disabled={disabled} {...attributes}>
            {display || plain || <span className="muted">None</span>}
          </Popover.Trigger>
          <Popover.Portal>
            <Popover.Content
              className="floating"
              onOpenAutoFocus={focusDay}
              aria-label={field.label}
              align="start"
              sideOffset={4}
              collisionPadding={8}
            >
              <MonthCalendar value={value} min={min} onChange={choose} />
              {onClear && value && (
                <Button variant="ghost" onClick={() => choose(null)}>
                  Clear
                </Button>
              )}
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </Field>
  );
}
