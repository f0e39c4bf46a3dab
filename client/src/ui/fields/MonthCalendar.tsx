import { dateOf, type Day, dayOf } from '@contract/dates';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addLocale } from 'primereact/api';
import { Calendar } from 'primereact/calendar';
import { type ReactNode, useMemo, useState } from 'react';
import { useStudio } from '@/lib/studio';
import './MonthCalendar.css';

addLocale('studio', { firstDayOfWeek: 1 });

/** Its own labels read dates month first, and a plain span cannot be `aria-selected`. */
const ACCESSIBLE_PARTS = {
  panel: { role: undefined },
  day: { 'aria-label': undefined },
  dayLabel: { role: 'button', 'aria-selected': undefined },
};

interface MonthCalendarProps {
  value: Day | null;
  min?: Day;
  onChange: (day: Day) => void;
}

export default function MonthCalendar({ value, min, onChange }: MonthCalendarProps): ReactNode {
  const { today } = useStudio();
  const [month, setMonth] = useState(dateOf(value ?? (min && min > today ? min : today)));
  // The calendar jumps back to its value whenever it is given a new Date.
  const chosen = useMemo(() => (value ? dateOf(value) : null), [value]);

  return (
    <Calendar
      inline
      unstyled
      className="month-calendar"
      locale="studio"
      selectOtherMonths
      value={chosen}
      minDate={min ? dateOf(min) : undefined}
      viewDate={month}
      onViewDateChange={(event) => setMonth(event.value)}
      onChange={(event) => event.value && onChange(dayOf(event.value))}
      prevIcon={<ChevronLeft aria-hidden />}
      nextIcon={<ChevronRight aria-hidden />}
      dateTemplate={({ year, month, day, otherMonth }) => (
        <span
          data-today={dayOf(new Date(year, month, day)) === today}
          data-other-month={otherMonth}
        >
          {day}
        </span>
      )}
      pt={ACCESSIBLE_PARTS}
    />
  );
}
