import { Cake, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatMonth, type Month, lastDayOf, monthOf, weekdayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import type { CalendarDay } from './calendar-days';
import { entriesOf } from './CalendarEntry';
import { formatWithWeekday, REQUEST_TONES, weekdayNameOf } from './request-words';
import { useStudioCalendar } from './use-calendars';
import { type TimeRules, useTimeRules } from './use-time-rules';
import { capitalised } from '@contract/text';

const MOST_IN_CELL = 3;

interface DayCellProps {
  day: CalendarDay;
  month: Month;
  rules: TimeRules;
}

function DayCell({ day, month, rules }: DayCellProps): ReactNode {
  const { today } = useStudio();
  const url = useUrlState();
  const { date } = day;
  const holiday = rules.holidays.get(date);
  const entries = entriesOf(day, rules);
  const shown = entries.slice(0, entries.length > MOST_IN_CELL + 1 ? MOST_IN_CELL : undefined);
  const name = [
    formatWithWeekday(date),
    holiday,
    day.requests.length > 0 &&
      t('{count, plural, one {# request} other {# requests}}', { count: day.requests.length }),
  ];

  return (
    <td data-date={date} data-work={rules.isWorkDay(date)} data-outside={monthOf(date) !== month}>
      <Link
        href={url.hrefWith({ day: date })}
        className="calendar-date"
        aria-label={name.filter(Boolean).join(', ')}
        aria-current={date === today && 'date'}
      >
        <span>{Number(date.slice(8))}</span>
        {holiday && (
          <span className="truncate muted wide-only" title={holiday}>
            {holiday}
          </span>
        )}
      </Link>
      <div className="calendar-entries wide-only">
        {shown}
        {shown.length < entries.length && (
          <span className="calendar-more muted small">
            {t('{count} more', { count: entries.length - shown.length })}
          </span>
        )}
      </div>
      <div className="calendar-dots narrow-only" aria-hidden>
        {day.requests.slice(0, 7).map(({ id, type, status }) => (
          <span key={id} data-tone={REQUEST_TONES[type]} data-pending={status === 'PENDING'} />
        ))}
        {holiday && <PartyPopper data-tone="brand" />}
        {day.birthdays.length > 0 && <Cake data-tone="danger" />}
      </div>
    </td>
  );
}

export function MonthGrid({ month, days }: { month: Month; days: CalendarDay[] }): ReactNode {
  const rules = useTimeRules();
  const { work_days } = useStudioCalendar().termsOn(lastDayOf(month));
  const weeks = Array.from({ length: days.length / 7 }, (_, week) =>
    days.slice(week * 7, week * 7 + 7),
  );

  return (
    <table className="month-grid" aria-label={capitalised(formatMonth(month))}>
      <thead>
        <tr>
          {weeks[0]?.map(({ date }) => (
            <th key={date} scope="col" data-work={work_days.includes(weekdayOf(date))}>
              {weekdayNameOf(date)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]?.date}>
            {week.map((day) => (
              <DayCell key={day.date} day={day} month={month} rules={rules} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
