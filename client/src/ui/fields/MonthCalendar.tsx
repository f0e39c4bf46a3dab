import { dateOf, type Day, dayOf } from '@contract/dates';
import type { ReactNode } from 'react';
import { DayPicker } from 'react-day-picker';
import 'react-day-picker/style.css';
import { useStudio } from '@/lib/studio';
import './MonthCalendar.css';

interface MonthCalendarProps {
  value: Day | null;
  min?: Day;
  onChange: (day: Day) => void;
}

export function MonthCalendar({ value, min, onChange }: MonthCalendarProps): ReactNode {
  const { today } = useStudio();
  const focus = value ?? today;
  return (
    <DayPicker
      className="month-calendar"
      mode="single"
      required

      showOutsideDays
      weekStartsOn={1}
      today={dateOf(today)}
      defaultMonth={dateOf(min && min > focus ? min : focus)}
      selected={value ? dateOf(value) : undefined}
      disabled={min ? { before: dateOf(min) } : undefined}
      onSelect={(date) => onChange(dayOf(date))}
    />
  );
}
