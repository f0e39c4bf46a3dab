import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { type Day, daysOf, type Month, monthOf } from '../../contract/dates';
import { msg, type Words } from '../../contract/messages';
import type { FigureUnit } from '../../people/dated-changes/change-preview.dto';
import { groupBy, idsOf, assertDefined } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { type AnnualLeave, LeaveLedger } from '../leave/leave-ledger';
import { summaryOf } from '../payroll/member-summary';
import { type CountedRequest, entriesOf, loadCountedRequests } from '../payroll/open-lines';
import type { MemberSummary } from '../payroll/payroll.dto';
import type { LeaveState, DryRun } from './dry-run';

interface Figure<Source> {
  label: Words;
  unit: FigureUnit;
  valueOf: (source: Source) => number;
  /** It follows from employment and terms alone, so an admin who is not HR may see it. */
  isOpenToAdmins?: boolean;
}

const YEAR_FIGURES: Figure<AnnualLeave>[] = [
  {
    label: msg('Leave entitlement'),
    unit: 'DAYS',
    valueOf: (year) => year.entitled,
    isOpenToAdmins: true,
  },
  { label: msg('Leave carried over'), unit: 'DAYS', valueOf: (year) => year.carried },
  { label: msg('Leave left'), unit: 'DAYS', valueOf: (year) => year.left },
];

const MONTH_FIGURES: Figure<MemberSummary>[] = [
  {
    label: msg('Work hours'),
    unit: 'HOURS',
    valueOf: (month) => month.work_hours,
    isOpenToAdmins: true,
  },
  {
    label: msg('Parking'),
    unit: 'MONEY',
    valueOf: (month) => month.amount ?? 0,
    isOpenToAdmins: true,
  },
  {
    label: msg('Leave that the company pays'),
    unit: 'DAYS',
    valueOf: (month) => month.billable_day_off,
  },
  {
    label: msg('Leave that insurance pays'),
    unit: 'DAYS',
    valueOf: (month) => month.insured_day_off,
  },
  { label: msg('Unpaid leave'), unit: 'DAYS', valueOf: (month) => month.unpaid_day_off },
  {
    label: msg('Overtime x1.5'),
    unit: 'HOURS',
    valueOf: (month) => month.total_one_and_half.total,
  },
  { label: msg('Overtime x2'), unit: 'HOURS', valueOf: (month) => month.total_double.total },
  { label: msg('Overtime x3'), unit: 'HOURS', valueOf: (month) => month.total_triple?.total ?? 0 },
];

interface MemberValues<Value> {
  id: string;
  before: Value;
  after: Value;
}

/** One figure of one period, for the members for whom it moves. */
export interface MovedFigure extends Omit<Figure<unknown>, 'valueOf'> {
  period: string;
  members: MemberValues<number>[];
}

const movesOf = <Source>(
  period: string,
  figures: Figure<Source>[],
  sources: MemberValues<Source>[],
): MovedFigure[] =>
  figures
    .map(({ valueOf, ...figure }) => ({
      ...figure,
      period,
      members: sources
        .map(({ id, before, after }) => ({ id, before: valueOf(before), after: valueOf(after) }))
        .filter(({ before, after }) => before !== after),
    }))
    .filter(({ members }) => members.length > 0);

export async function movesInYear(
  run: DryRun,
  memberIds: string[],
  year: number,
): Promise<MovedFigure[]> {
  const balanceOf = (id: string, { calendars, accounts }: LeaveState): AnnualLeave =>
    LeaveLedger.of(assertDefined(accounts.get(id))).annualLeave(year, calendars.today);
  const balances = await mapInTimeSlices(memberIds, (id) => ({
    id,
    before: balanceOf(id, run.before),
    after: balanceOf(id, run.after),
  }));
  return movesOf(String(year), YEAR_FIGURES, balances);
}

/** Those whose calendar or requests differ in the month. Nobody else's figures can. */
function concernedIn(
  { before, after, saved, cancelled }: DryRun,
  memberIds: string[],
  dates: Day[],
): string[] {
  const [was, is] = [before.calendars, after.calendars];
  if (dates.some((date) => !isDeepStrictEqual(was.studio.dayOf(date), is.studio.dayOf(date))))
    return memberIds;
  const askers = new Set(
    [...saved, ...cancelled]
      .filter(({ date }) => dates.includes(date))
      .map(({ member_id }) => member_id),
  );
  return memberIds.filter(
    (id) =>
      askers.has(id) ||
      !isDeepStrictEqual(was.calendarOf(id).employment, is.calendarOf(id).employment),
  );
}

/** As the dashboard adds them up. */
export async function movesInMonth(
  manager: EntityManager,
  run: DryRun,
  everyId: string[],
  month: Month,
): Promise<MovedFigure[]> {
  const dates = daysOf(month);
  const memberIds = concernedIn(run, everyId, dates);
  if (memberIds.length === 0) return [];
  const stored = await loadCountedRequests(manager, { memberIds, dates });
  const replacedIds = new Set(idsOf([...run.saved, ...run.cancelled]));
  const tried = [
    ...stored.filter(({ id }) => !replacedIds.has(id)),
    ...run.saved.filter(({ status, date }) => status === 'APPROVED' && monthOf(date) === month),
  ];
  const summarizer = (
    { calendars }: LeaveState,
    requests: CountedRequest[],
  ): ((id: string) => MemberSummary) => {
    const byMember = groupBy(requests, ({ member_id }) => member_id);
    return (id: string): MemberSummary =>
      summaryOf(
        { id, name: '', avatar: null, code: null },
        {
          entries: entriesOf(calendars.calendarOf(id), byMember.get(id) ?? [], dates),
          warnings: [],
        },
        { focus: 'PARKING', hasTripleRate: true },
      );
  };
  const [before, after] = [summarizer(run.before, stored), summarizer(run.after, tried)];
  const summaries = await mapInTimeSlices(memberIds, (id) => ({
    id,
    before: before(id),
    after: after(id),
  }));
  return movesOf(month, MONTH_FIGURES, summaries);
}
