import type { Day } from '@contract/dates';
import * as Popover from '@radix-ui/react-popover';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { Button } from '../Button';
import { type DayLimits, MonthCalendar } from './MonthCalendar';
import '../Floating.css';

export interface DayChoice extends DayLimits {
  label: string;
  value: Day | null;
  onChange: (value: Day) => void;
  onClear?: () => void;
}

function focusDay(event: Event): void {
  event.preventDefault();
  (event.currentTarget as HTMLElement).querySelector<HTMLElement>('td [tabindex="0"]')?.focus();
}

/** A calendar under the button that is its child. */
export function DayPopover({
  label,
  value,
  onChange,
  onClear,
  children,
  ...limits
}: DayChoice & { children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const choose = (day: Day | null): void => {
    setIsOpen(false);
    if (day) onChange(day);
    else onClear?.();
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen} modal>
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating"
          onOpenAutoFocus={focusDay}
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <MonthCalendar value={value} {...limits} onChange={choose} />
          {onClear && value && (
            <Button variant="ghost" onClick={() => choose(null)}>
              {t('Clear')}
            </Button>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
