import { CalendarRange, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Day,
  daysBetween,
  firstDayOf,
  isMonth,
  formatDay,
  formatShortDay,
} from '@contract/dates';
import { t } from '@contract/message-text';
import type { TimeRange } from '@contract/time-requests';
import type { Control } from '@/lib/forms/use-form';
import { useUrlState } from '@/lib/url-state';
import { Button, IconButton } from '@/ui/Button';
import { FieldError } from '@/ui/fields/Field';
import { DaysCalendar } from '@/ui/fields/MonthCalendar';
import { toggled } from '@/ui/Picker';
import { Tabs } from '@/ui/Tabs';
import type { ChosenDay } from './request-values';
import { weekdayNameOf } from './request-words';
import { RANGE_OPTIONS } from './RequestFields';

interface DaysFieldProps extends Control<ChosenDay[]> {
  /** What a day starts as when it is picked. Nothing if it cannot be asked for. */
  rangeOn: (day: Day) => TimeRange | undefined;
  noteOn: (day: Day) => string | undefined;
}

/** Several days from a calendar, each with its own half. */
export function DaysField({ value, onChange, error, rangeOn, noteOn }: DaysFieldProps): ReactNode {
  // The month that the calendar behind the form shows.
  const month = useUrlState().valid('month', isMonth);
  const isOpen = (day: Day): boolean => !!rangeOn(day);
  const dates = value.map(({ date }) => date);
  const [first, last] = [dates[0], dates.at(-1)];
  const between =
    first && last
      ? daysBetween(first, last).filter((day) => isOpen(day) && !dates.includes(day))
      : [];

  const choose = (chosen: Day[]): void =>
    onChange(
      chosen.map(
        (date) =>
          value.find((day) => day.date === date) ?? {
            date,
            time_range: rangeOn(date) ?? 'FULL_DAY',
          },
      ),
    );
  const setRange = (date: Day, time_range: TimeRange): void =>
    onChange(value.map((day) => (day.date === date ? { date, time_range } : day)));

  return (
    <fieldset className="days-field stack" aria-label={t('Days')}>
      <div className="days-field-calendar framed" data-invalid={!!error}>
        <DaysCalendar
          value={dates}
          opensOn={month && firstDayOf(month)}
          onChange={choose}
          noteOn={noteOn}
          isDayDisabled={(day) => !isOpen(day) && !dates.includes(day)}
        />
      </div>
      {between.length > 0 && (
        <Button icon={CalendarRange} onClick={() => choose([...dates, ...between].sort())}>
          {t('Add the {count, plural, one {# work day} other {# work days}} in between', {
            count: between.length,
          })}
        </Button>
      )}
      {value.length > 0 && (
        <ul className="chosen-days one-column">
          {value.map(({ date, time_range }) => (
            <li key={date} className="row">
              <span className="truncate" title={formatDay(date)}>
                <span className="muted">{weekdayNameOf(date)}</span> {formatShortDay(date)}
              </span>
              <Tabs
                variant="segments"
                label={t('Time on {day}', { day: formatDay(date) })}
                tabs={RANGE_OPTIONS}
                value={time_range}
                onChange={(range) => setRange(date, range)}
              />
              <IconButton
                icon={X}
                label={t('Remove {day}', { day: formatDay(date) })}
                onClick={() => choose(toggled(dates, date))}
              />
            </li>
          ))}
        </ul>
      )}
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
