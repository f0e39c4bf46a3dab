import type { ReactNode } from 'react';
import { formatWeekdays } from '@contract/dates';
import type { Control } from '@/lib/forms/use-form';
import type { FieldProps } from '@/ui/fields/Field';
import { MultiSelectField } from '@/ui/fields/SelectField';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => ({
  value: String(day),
  label: formatWeekdays([day]),
}));

export function WorkDaysField({
  value,
  onChange,
  ...field
}: FieldProps & Control<number[]> & { placeholder?: string }): ReactNode {
  return (
    <MultiSelectField
      {...field}
      options={WEEKDAYS}
      value={value.map(String)}
      onChange={(days) => onChange(days.map(Number).sort())}
    />
  );
}
