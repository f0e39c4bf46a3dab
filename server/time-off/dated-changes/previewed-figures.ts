import { daysOf, type Month } from '../../contract/dates';
import type { FigureUnit } from '../../people/dated-changes/change-preview.dto';
import { known } from '../../platform/records';
import { mapInTimeSlices } from '../../platform/time-slices';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { loadLeaveAccounts } from '../leave/leave-account';
import { type AnnualLeave, LeaveLedger } from '../leave/leave-ledger';
import { summaryOf } from '../payroll/member-summary';
import { loadOpenLines } from '../payroll/open-lines';
import type { MemberSummary } from '../payroll/payroll.dto';
import { readTimeBook } from '../time-book';

interface Figure<Source> {
  label: string;
  unit: FigureUnit;
  valueOf: (source: Source) => number;
  /** It follows from employment and terms alone, so an admin who is not HR may see it. */
  isOpenToAdmins?: boolean;
}

const YEAR_FIGURES: Figure<AnnualLeave>[] = [
  {
    label: 'Leave entitlement',
    unit: 'DAYS',
    valueOf: (year) => year.entitled,
    isOpenToAdmins: true,
  },
  { label: 'Leave carried over', unit: 'DAYS', valueOf: (year) => year.carried },
  { label: 'Leave left', unit: 'DAYS', valueOf: (year) => year.left },
];

const MONTH_FIGURES: Figure<MemberSummary>[] = [
  {
    label: 'Work hours',
    unit: 'HOURS',
    valueOf: (month) => month.work_hours,
    isOpenToAdmins: true,
  },
  { label: 'Parking', unit: 'MONEY', valueOf: (month) => month.amount ?? 0, isOpenToAdmins: true },
  {
    label: 'Leave that the company pays',
    unit: 'DAYS',
    valueOf: (month) => month.billable_day_off,
  },
  { label: 'Leave that insurance pays', unit: 'DAYS', valueOf: (month) => month.insured_day_off },
  { label: 'Unpaid leave', unit: 'DAYS', valueOf: (month) => month.unpaid_day_off },
  { label: 'Overtime x1.5', unit: 'HOURS', valueOf: (month) => month.total_one_and_half.total },
  { label: 'Overtime x2', unit: 'HOURS', valueOf: (month) => month.total_double.total },
  { label: 'Overtime x3', unit: 'HOURS', valueOf: (month) => month.total_triple?.total ?? 0 },
];

/** One figure of one period, with a value for each member in the order given. */
export interface FigureValues extends Omit<Figure<unknown>, 'valueOf'> {
  period: string;
  values: number[];
}

export interface PreviewedPeriods {
  years: number[];
  months: Month[];
}

const valuesOf = <Source>(
  period: string,
  figures: Figure<Source>[],
  sources: Source[],
): FigureValues[] =>
  figures.map(({ valueOf, ...figure }) => ({ ...figure, period, values: sources.map(valueOf) }));

/** Reads them as the balances and the dashboard do. */
export async function readFigures(
  work: Work,
  memberIds: string[],
  { years, months }: PreviewedPeriods,
): Promise<FigureValues[]> {
  const { manager } = work;
  const book = await readTimeBook(work, memberIds);
  const accounts = await loadLeaveAccounts(manager, book, { memberIds, fromYear: years[0] });
  const ledgers = await mapInTimeSlices(memberIds, (id) => LeaveLedger.of(known(accounts.get(id))));
  const figures: FigureValues[] = [];
  for (const year of years) {
    const balances = await mapInTimeSlices(ledgers, (ledger) =>
      ledger.annualLeave(year, book.today),
    );
    figures.push(...valuesOf(String(year), YEAR_FIGURES, balances));
  }
  for (const month of months.filter((each) => !book.lockedMonths.has(each))) {
    const lines = await loadOpenLines(manager, book, { memberIds, dates: daysOf(month) });
    const summaries = await mapInTimeSlices(lines, ([id, line]) =>
      summaryOf({ id, name: '', avatar: null, code: null }, line, {
        focus: 'PARKING',
        hasTripleRate: true,
      }),
    );
    figures.push(...valuesOf(month, MONTH_FIGURES, summaries));
  }
  return figures;
}
