import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, mondayOf, monthOf, shiftDay, yearOf } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import { compareKeys } from '../../contract/text';
import { usedInWeek } from '../../contract/weekly-quotas';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { allOf, sql } from '../../platform/database/sql';
import { textIn } from '../../platform/locale/in-locale';
import { pick } from '../../platform/utils/collections';
import { type Calendars, loadCalendars } from '../calendars/calendars';
import { frozenMonthsOf, leaveMonthsOf } from '../leave/affected-months';
import { type LeaveDay, NO_PAY } from '../leave/leave-account';
import { LeaveLedger } from '../leave/leave-ledger';
import { loadLeaveAccount } from './load-leave-accounts';
import { loadOvertimeMonths, overtimeWarnings } from './overtime-warnings';
import type {
  BalanceQuery,
  LeaveOutlookQuery,
  OvertimeOutlookQuery,
} from './time-request-inputs.dto';
import { losesQuotaPosition } from './time-request-rules';
import type { Balance, LeaveOutlook, OvertimeOutlook } from './time-request-views.dto';
import { assertMayReadTimeOf } from './time-request.policy';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from './time-request.presenter';

/** What is left of a member's quotas, and what a request would take of them. Pending requests count. */
@Injectable()
export class QuotasReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async get(
    viewer: Viewer,
    { member_id = viewer.id, date: asked, except_id }: BalanceQuery,
  ): Promise<Balance> {
    const calendars = await this.calendarsFor(viewer, member_id);
    const date = asked ?? calendars.today;
    const account = await loadLeaveAccount(this.manager, calendars, member_id, yearOf(date));
    const ledger = LeaveLedger.of({
      ...account,
      leave: account.leave.filter(({ id }) => id !== except_id),
    });
    const annual = ledger.annualLeave(yearOf(date), date);
    const [day_off_year, day_off_month] = [ledger.leftInYearOf(date), ledger.leftInMonthOf(date)];

    const monday = mondayOf(date);
    const inWeek = (
      await TIME_REQUESTS.where(
        this.manager,
        sql`${IS_PENDING_OR_APPROVED} AND r.member_id = ${member_id} AND r.date BETWEEN ${monday} AND ${shiftDay(monday, 6)}`,
      )
    ).filter(({ id }) => id !== except_id);
    const terms = calendars.studio.termsOn(date);
    return {
      day_off: Math.min(day_off_year, day_off_month),
      day_off_year,
      day_off_month,
      day_off_allowance: Math.max(0, annual.left + annual.used),
      wfh: Math.max(0, terms.wfh_per_week - usedInWeek(inWeek, 'WFH', date)),
      time_off: Math.max(0, terms.time_off_per_week - usedInWeek(inWeek, 'TIME_OFF', date)),
    };
  }

  async leaveOutlook(viewer: Actor, asked: LeaveOutlookQuery): Promise<LeaveOutlook> {
    const { member_id = viewer.id, except_id } = asked;
    const calendars = await this.calendarsFor(viewer, member_id);
    const account = await loadLeaveAccount(this.manager, calendars, member_id);
    const edited = account.leave.find(({ id }) => id === except_id);
    const drafts = draftsOf(asked, edited).filter(
      ({ date }) => date === edited?.date || account.calendar.isWorkDay(date),
    );
    const others = account.leave.filter((day) => day !== edited);
    const [draft] = drafts;
    const keepsPosition = edited && draft && !losesQuotaPosition(edited, draft, calendars.studio);
    const leave = keepsPosition
      ? account.leave.flatMap((day) => (day === edited ? drafts : day))
      : [...others, ...drafts];

    const touched = [...drafts, ...(edited ? [edited] : [])];
    const affects = leaveMonthsOf(
      touched.map(({ date }) => ({ member_id, date, type: 'DAY_OFF' })),
    );
    const reassessed = LeaveLedger.reassess(
      { ...account, leave },
      frozenMonthsOf(calendars, member_id, affects),
    );
    const days = reassessed.filter(({ id }) => id.startsWith(DRAFT));
    const unpaid = days.find((day) => day.billable_days + day.insured_days < day.days);
    const before = LeaveLedger.of({ ...account, leave: others });
    const after = LeaveLedger.of({ ...account, leave: reassessed });
    const lastDayByYear = new Map(drafts.map(({ date }) => [yearOf(date), date]));
    const limit = unpaid && after.limitPassedBy(unpaid);
    return {
      limit_passed: limit ? textIn(viewer.locale, limit) : null,
      days: days.map((day) =>
        pick(day, ['date', 'days', 'billable_days', 'insured_days', 'annual_days']),
      ),
      years: [...lastDayByYear].map(([year, date]) => ({
        year,
        left: before.leftInYearOf(date),
        left_afterwards: after.leftInYearOf(date),
      })),
    };
  }

  async overtimeOutlook(viewer: Actor, asked: OvertimeOutlookQuery): Promise<OvertimeOutlook> {
    const { member_id = viewer.id, date, ot_hours: hours, except_id } = asked;
    const calendar = (await this.calendarsFor(viewer, member_id)).calendarOf(member_id);
    const stored = await loadOvertimeMonths(
      this.manager,
      [{ member_id, date }],
      allOf(IS_PENDING_OR_APPROVED, except_id && sql`r.id <> ${except_id}`),
    );
    const months = [...(stored.get(member_id) ?? []), { month: monthOf(date), hours }];
    return {
      rate: calendar.overtimeRateOn(date),
      warnings: overtimeWarnings(calendar, [{ date, hours }], months).map(({ message }) =>
        textIn(viewer.locale, message),
      ),
    };
  }

  private async calendarsFor(viewer: Viewer, memberId: string): Promise<Calendars> {
    await assertMayReadTimeOf(this.manager, viewer, memberId);
    return loadCalendars({ manager: this.manager, now: this.clock.now() }, [memberId]);
  }
}

const DRAFT = 'draft';

function draftsOf(
  { dates = [], half_dates = [], leave_type = 'Personal' }: LeaveOutlookQuery,
  edited: LeaveDay | undefined,
): LeaveDay[] {
  const draftOf = (date: Day, days: number): LeaveDay => ({
    ...NO_PAY,
    id: `${DRAFT} ${date} ${days}`,
    batch_id: edited?.batch_id ?? DRAFT,
    date,
    days,
    leave_type,
    status: 'PENDING',
    keeps_pay: false,
  });
  return [
    ...dates.map((date) => draftOf(date, 1)),
    ...half_dates.map((date) => draftOf(date, 0.5)),
  ].sort((a, b) => compareKeys(a.date, b.date));
}
