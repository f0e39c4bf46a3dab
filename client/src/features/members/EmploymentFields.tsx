import { formatDay } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { formatMoney } from '@contract/numbers';
import type { ReactNode } from 'react';
import type { Profile } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import type { FieldViews } from '@/ui/ConflictDialog';
import { CheckField } from '@/ui/fields/CheckField';
import { DateField } from '@/ui/fields/DateField';
import { FieldGrid } from '@/ui/fields/Field';
import { clearable } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';

export type EmploymentValues = Pick<Profile, 'employee_code' | 'start_date'> & {
  has_parking: boolean;
};

export const EMPLOYMENT_VIEWS: FieldViews<EmploymentValues> = {
  employee_code: ['Employee code', ({ employee_code }) => employee_code],
  start_date: ['Start date', ({ start_date }) => start_date && formatDay(start_date)],
  has_parking: ['Parking', ({ has_parking }) => (has_parking ? 'Enrolled' : 'Not enrolled')],
};

export function EmploymentFields({
  form,
  title,
}: {
  form: Pick<Form<EmploymentValues>, 'field'>;
  title?: string;
}): ReactNode {
  const { parking_fee } = useStudio().settings;
  return (
    <FieldGrid title={title}>
      <TextField
        label="Employee code"
        autoComplete="off"
        maxLength={LIMITS.employeeCode}
        {...form.field('employee_code')}
      />
      <DateField label="Start date" isFarReaching {...clearable(form.field('start_date'))} />
      <CheckField
        label="Parking"
        words={`${formatMoney(parking_fee)} for each day in the office`}
        {...form.field('has_parking')}
      />
    </FieldGrid>
  );
}
