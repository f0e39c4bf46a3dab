import type { Day } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { DateField } from '@/ui/fields/DateField';
import { FieldGrid } from '@/ui/fields/Field';

interface DayRangeFieldsProps {
  first: Day | undefined;
  last: Day | undefined;
  error: string | undefined;
  isOpen: (day: Day) => boolean;
  onChange: (ends: Day[]) => void;
}

/** For leave that is too long to pick day by day. */
export function DayRangeFields({
  first,
  last,
  error,
  isOpen,
  onChange,
}: DayRangeFieldsProps): ReactNode {
  return (
    <FieldGrid>
      <DateField
        label={t('First day')}
        value={first ?? null}
        error={error}
        isDayDisabled={(day) => !isOpen(day)}
        onChange={(day) => onChange(day ? [day, ...(last && last > day ? [last] : [])] : [])}
      />
      <DateField
        label={t('Last day')}
        value={last ?? null}
        isDayDisabled={(day) => !isOpen(day) || day < (first ?? day)}
        onChange={(day) =>
          onChange([...new Set([first, day])].filter((end) => typeof end === 'string'))
        }
      />
    </FieldGrid>
  );
}
