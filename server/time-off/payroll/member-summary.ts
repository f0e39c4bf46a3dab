import { textOf } from '../../contract/message-text';
import { sumOf, toHundredths } from '../../contract/numbers';
import type { RatedOvertime } from '../../contract/time-sheets';
import { groupBy, pick } from '../../platform/utils/collections';
import type { Employee, EntryType, PayrollEntry, PayrollLine } from './payroll-line';
import type { MemberSummary } from './payroll.dto';

/** What a call's `dates` and `total` are about. */
export type Focus = Exclude<EntryType, 'WORK'> | undefined;

const totalOf = (
  entries: PayrollEntry[],
  field: 'quantity' | 'billable_days' | 'insured_days' | 'fee',
): number => sumOf(entries.map((entry) => entry[field] ?? 0));

/** Its warnings are in the active locale. */
export function summaryOf(
  member: Employee,
  { entries, warnings }: PayrollLine,
  { focus, hasTripleRate }: { focus: Focus; hasTripleRate: boolean },
): MemberSummary {
  const byType = groupBy(entries, ({ type }): EntryType | undefined => type);
  const of = (type: EntryType | undefined): PayrollEntry[] => byType.get(type) ?? [];
  const overtimeAt = (rate: number): RatedOvertime => {
    const rated = of('OT').filter((entry) => entry.rate === rate);
    return { days: rated.map(({ date }) => date), total: totalOf(rated, 'quantity') };
  };
  const leave = of('DAY_OFF');
  const total_day_off = totalOf(leave, 'quantity');
  const billable_day_off = totalOf(leave, 'billable_days');
  const insured_day_off = totalOf(leave, 'insured_days');
  const triple = overtimeAt(3);
  return {
    ...pick(member, ['id', 'name', 'avatar', 'code']),
    work_days: of('WORK').length,
    work_hours: totalOf(of('WORK'), 'quantity'),
    total_day_off,
    billable_day_off,
    insured_day_off,
    unpaid_day_off: toHundredths(total_day_off - billable_day_off - insured_day_off),
    total_wfh: totalOf(of('WFH'), 'quantity'),
    total_time_off: totalOf(of('TIME_OFF'), 'quantity'),
    total_ot: totalOf(of('OT'), 'quantity'),
    total_one_and_half: overtimeAt(1.5),
    total_double: overtimeAt(2),
    total_triple: hasTripleRate || triple.total > 0 ? triple : null,
    dates: [...groupBy(of(focus), ({ date }) => date)].map(([date, ofDay]) => ({
      date,
      value: totalOf(ofDay, 'quantity'),
    })),
    total: totalOf(of(focus), 'quantity'),
    amount: focus === 'PARKING' ? totalOf(of(focus), 'fee') : null,
    warnings: warnings.map(({ message }) => textOf(message)),
  };
}
