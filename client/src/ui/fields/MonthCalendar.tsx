import type { ReactNode } from 'react';
import { DayPicker, type PropsBase } from 'react-day-picker';
import {
  dateOf,
  type Day,
  dayOf,
  monthOf,
  formatWithNames,
  formatWeekday,
  formatMonth,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { lastRequestDay } from '@contract/time-requests';
import type { Control } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import 'react-day-picker/style.css';
import './MonthCalendar.css';
import { activeLocale } from '@contract/locale';
import { capitalised } from '@contract/text';

export interface DayLimits {
  min?: Day;
  isDayDisabled?: (day: Day) => boolean;
  /** What a day already holds. Such a day gets a dot, and this is added to its name. */
  noteOn?: (day: Day) => string | undefined;
  /** Offers month and year as lists, for a date that may be years away. */
  isFarReaching?: boolean;
}

// The browser knows each language's names, so none of the calendar's own locales is loaded.
const captionOf = (date: Date): string => capitalised(formatMonth(monthOf(dayOf(date))));

const FORMATTERS: PropsBase['formatters'] = {
  formatCaption: captionOf,
  formatMonthDropdown: (date) => capitalised(formatWithNames(dayOf(date), { month: 'long' })),
  formatWeekdayName: (date) => formatWeekday(date.getDay(), 'narrow'),
};

const LABELS: PropsBase['labels'] = {
  labelGrid: captionOf,
  labelNav: () => t('Month'),
  labelWeekday: (date) => formatWeekday(date.getDay()),
  labelPrevious: () => t('Previous month'),
  labelNext: () => t('Next month'),
  labelMonthDropdown: () => t('Choose the Month'),
  labelYearDropdown: () => t('Choose the Year'),
};

function useCalendarProps(
  first: Day | null | undefined,
  { min, isDayDisabled, noteOn, isFarReaching }: DayLimits,
): Omit<PropsBase, 'mode' | 'required'> {
  const { today } = useStudio();
  const focus = first ?? today;
  return {
    className: 'month-calendar',
    ...(isFarReaching && { captionLayout: 'dropdown', endMonth: dateOf(lastRequestDay(today)) }),
    ...(noteOn && {
      modifiers: { noted: (date: Date) => !!noteOn(dayOf(date)) },
      modifiersClassNames: { noted: 'noted-day' },
    }),
    formatters: FORMATTERS,
    labels: {
      ...LABELS,
      labelDayButton: (date, modifiers) =>
        [
          modifiers.today && t('Today'),
          formatWithNames(dayOf(date), { dateStyle: 'full' }),
          modifiers.selected && t('selected'),
          noteOn?.(dayOf(date)),
        ]
          .filter(Boolean)
          .join(', '),
    },
    lang: activeLocale().language,
    showOutsideDays: true,
    weekStartsOn: 1,
    today: dateOf(today),
    defaultMonth: dateOf(min && min > focus ? min : focus),
    disabled: (date) => (!!min && dayOf(date) < min) || !!isDayDisabled?.(dayOf(date)),
  };
}

interface MonthCalendarProps extends DayLimits {
  value: Day | null;
  onChange: (day: Day) => void;
}

export function MonthCalendar({ value, onChange, ...limits }: MonthCalendarProps): ReactNode {
  return (
    <DayPicker
      {...useCalendarProps(value, limits)}
      mode="single"
      required
      selected={value ? dateOf(value) : undefined}
      onSelect={(date) => onChange(dayOf(date))}
    />
  );
}

/** Each click adds a day or takes it out. */
export function DaysCalendar({
  value,
  onChange,
  opensOn,
  ...limits
}: Control<Day[]> & DayLimits & { opensOn?: Day }): ReactNode {
  return (
    <DayPicker
      {...useCalendarProps(value[0] ?? opensOn, limits)}
      mode="multiple"
      selected={value.map(dateOf)}
      onSelect={(dates = []) => onChange(dates.map(dayOf).sort())}
    />
  );
}
