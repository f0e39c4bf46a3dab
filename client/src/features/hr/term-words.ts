import { type Day, formatDay, formatWeekdays, formatWithNames } from '@contract/dates';
import type { LeaveRule } from '@contract/leave-types';
import { t } from '@contract/message-text';
import { formatMoney, withDecimalMark } from '@contract/numbers';
import { TERM_NAMES, type TermName, type Terms, type TermsVersion } from '@contract/terms';
import { StudioCalendar } from '@contract/work-calendar';
import { isSameValue } from '@/lib/forms/draft';
import { PAYER_WORDS } from '../payroll/who-pays';

function formatRule({ draws_on, paid_by, limit }: LeaveRule): string {
  if (paid_by === 'NOBODY') return t('Unpaid');
  const days = limit ?? 0;
  const source = {
    ANNUAL_LEAVE: t('From annual leave'),
    YEARLY_LIMIT: t('{days, plural, one {# day} other {# days}} a year', { days }),
    EVENT_LIMIT: t('{days, plural, one {# day} other {# days}} an event', { days }),
    NOTHING: t('No limit'),
  }[draws_on];
  return `${source}, ${PAYER_WORDS[paid_by]}`;
}

/** "31 March" for `03-31`. */
export const formatDayOfYear = (day: string): string =>
  formatWithNames(`2001-${day}`, { day: 'numeric', month: 'long' });

export function formatTerm(name: TermName, terms: Terms): string {
  const value = terms[name];
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  if (typeof value === 'string') return formatDayOfYear(value);
  if (typeof value === 'object')
    return Array.isArray(value) ? formatWeekdays(value) : formatRule(value);
  if (name === 'parking_fee') return formatMoney(value);
  return name === 'holiday_ot_rate' ? `x${value}` : withDecimalMark(value);
}

export const termsOn = (history: readonly TermsVersion[], day: Day): Terms =>
  new StudioCalendar(history, []).termsOn(day);

export const differingTerms = (a: Terms, b: Terms): TermName[] =>
  TERM_NAMES.filter((name) => !isSameValue(a[name], b[name]));

export const pickTerms = (terms: Terms, names: readonly TermName[]): Partial<Terms> =>
  Object.fromEntries(names.map((name) => [name, terms[name]]));

/** The next later change of a term, which ends any value saved for an earlier date. */
export function laterChangeOf(
  history: readonly (TermsVersion & { changed: TermName[] })[],
  name: TermName,
  day: Day,
  terms: Terms,
): string | undefined {
  const next = history.find((each) => each.effective_from > day && each.changed.includes(name));
  if (!next || isSameValue(next.terms[name], terms[name])) return undefined;
  return t('From {day}: {value}', {
    day: formatDay(next.effective_from),
    value: formatTerm(name, next.terms),
  });
}
