import type { ReactNode } from 'react';
import { firstDayOf, monthOf, shiftMonth, shiftWeek } from '@contract/dates';
import { periodOf, periodsIn, reportRangeProblem } from '@contract/kpis';
import { t, textOf } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { DateField } from '@/ui/fields/DateField';
import { SelectField } from '@/ui/fields/SelectField';
import { periodInWords, RANGE_FREQUENCIES, type ReportRange } from './report-range';

const EARLIER_WEEKS = 4;
const EARLIER_MONTHS = 11;

interface RangeFieldsProps {
  range: ReportRange;
  onChange: (range: ReportRange) => void;
}

export function RangeFields({ range, onChange }: RangeFieldsProps): ReactNode {
  const { today } = useStudio();
  const { kind } = range;
  if (kind === 'custom') {
    return (
      <>
        <DateField
          label={t('From')}
          value={range.start_date}
          onChange={(start_date) => onChange({ ...range, start_date })}
        />
        <DateField
          label={t('To')}
          error={textOf(reportRangeProblem(range) ?? '')}
          value={range.end_date}
          onChange={(end_date) => onChange({ ...range, end_date })}
        />
      </>
    );
  }

  const frequency = RANGE_FREQUENCIES[kind];
  const start_date =
    kind === 'weekly'
      ? shiftWeek(today, -EARLIER_WEEKS)
      : firstDayOf(shiftMonth(monthOf(today), -EARLIER_MONTHS));
  const periods = periodsIn(frequency, { start_date, end_date: today }).reverse();
  return (
    <SelectField
      label={kind === 'weekly' ? t('Week') : t('Month')}
      options={periods.map((period) => ({
        value: period.start_date,
        label: periodInWords(period),
      }))}
      placeholder={periodInWords(range)}
      value={range.start_date}
      onChange={(day) => onChange({ kind, ...periodOf(frequency, day) })}
    />
  );
}
