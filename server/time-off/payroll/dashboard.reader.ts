import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import {
  type Day,
  daysBetween,
  daysOf,
  firstDayOf,
  lastDayOf,
  type Month,
  monthOf,
  shiftDay,
} from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import type { Locale } from '../../contract/locale';
import { defineMessages, msg } from '../../contract/messages';
import type { SheetType } from '../../contract/time-sheets';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { inSnapshot } from '../../platform/database/transaction';
import { invalid, notFound } from '../../platform/errors/api-error';
import { assertDateOrder, pageOf, windowOf } from '../../platform/http/paging';
import { inLocale, textIn } from '../../platform/locale/in-locale';
import { assertDefined, idsOf, pick } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { loadCalendars } from '../calendars/calendars';
import { type Focus, summaryOf } from './member-summary';
import { loadPayrollLines } from './payroll-lines';
import { loadPayrollMembers, type PayrollMember } from './payroll-members';
import type { DashboardQuery, MemberMonth, MemberSummary } from './payroll.dto';

const ERRORS = defineMessages('payroll', {
  rangeTooLong: 'A range may span at most {max} days',
});

const FOCUS_OF: Record<SheetType, Focus> = {
  'day-off': 'DAY_OFF',
  ot: 'OT',
  parking: 'PARKING',
  summary: undefined,
};

function datesIn(filter: DashboardQuery, today: Day): Day[] {
  const start = filter.start_date ?? firstDayOf(monthOf(filter.end_date ?? today));
  const end = filter.end_date ?? lastDayOf(monthOf(start));
  assertDateOrder({ start_date: start, end_date: end });
  if (end >= shiftDay(start, LIMITS.reportDays))
    throw invalid('end_date', ERRORS.rangeTooLong({ max: LIMITS.reportDays }));
  return daysBetween(start, end);
}

/** Staff are always in the summary. Anyone is listed for what they have asked for, or are enrolled in. */
function isListed({ has_requests, is_staff, has_parking }: PayrollMember, focus: Focus): boolean {
  if (focus === 'PARKING') return has_parking;
  return has_requests || (!focus && is_staff);
}

/** The one calculation behind the dashboard and its exports, in the same few statements for any number of members. */
@Injectable()
export class DashboardReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  memberMonth(id: string, month: Month, locale: Locale): Promise<MemberMonth> {
    return inSnapshot(this.dataSource, async (manager) => {
      const calendars = await loadCalendars({ manager, now: this.clock.now() }, [id]);
      const dates = daysOf(month);
      const [member] = await loadPayrollMembers(manager, calendars, { dates, id });
      if (!member) throw notFound(msg('Member'));
      const [line] = await loadPayrollLines(manager, calendars, { memberIds: [id], dates });
      return {
        ...pick(member, ['id', 'name', 'avatar', 'code']),
        month,
        is_locked: calendars.lockedMonths.has(month),
        entries: assertDefined(line).entries,
        warnings: assertDefined(line).warnings.map(({ message }) => textIn(locale, message)),
      };
    });
  }

  /** From one snapshot, so that a write in between cannot show in some figures and not in others. */
  page(
    sheet: SheetType,
    filter: DashboardQuery,
    locale: Locale,
    window = windowOf(filter, LIMITS.pageSize),
  ): Promise<Page<MemberSummary>> {
    // Parking is of no type of request, and only what is approved keeps anyone from the office.
    const { type, status } = sheet === 'parking' ? {} : filter;
    const focus = type ?? FOCUS_OF[sheet];
    return inSnapshot(this.dataSource, async (manager) => {
      const calendars = await loadCalendars({ manager, now: this.clock.now() });
      const dates = datesIn(filter, calendars.today);
      const candidates = await loadPayrollMembers(manager, calendars, {
        dates,
        status,
        type: focus === 'PARKING' ? undefined : focus,
        name: filter.name,
      });
      const { data: members, total } = pageOf(
        candidates.filter((member) => isListed(member, focus)),
        window,
      );
      const lines = await loadPayrollLines(manager, calendars, {
        memberIds: idsOf(members),
        dates,
        status,
      });
      const hasTripleRate = dates.some(
        (date) => calendars.studio.termsOn(date).holiday_ot_rate === 3,
      );
      const data = await mapInTimeSlices(members.entries(), ([index, member]) =>
        inLocale(locale, () =>
          summaryOf(member, assertDefined(lines[index]), { focus, hasTripleRate }),
        ),
      );
      return { data, total };
    });
  }
}
