import type { EntityManager } from 'typeorm';
import { inForceOn } from '../../contract/billing';
import {
  type Day,
  daysBetween,
  mondayOf,
  type Month,
  monthOf,
  shiftDay,
} from '../../contract/dates';
import { shareOut, sumOf } from '../../contract/numbers';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { comingCredits } from '../../planning/credits/credit-sql';
import { ENTRIES, hoursToCome, jobRoleIdsOf } from '../../planning/timesheets/timesheet-sql';
import { isBillableWeek } from '../../planning/weeks/extended-weeks';
import { query, sql } from '../../platform/database/sql';
import { assertDefined, groupBy, uniqueIds } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { loadCalendars } from '../../time-off/calendars/calendars';
import {
  chargeCredits,
  chargeHours,
  chargeInstalment,
  type CreditDay,
  type HourGroup,
  inLineOrder,
  withoutTerms,
} from '../charges/pricing';
import { loadCostRates } from '../cost-rates/cost-rates.reader';
import { type Books, costOfHours } from './books';
import type { ProjectBooks } from './load-books';
import { CostLine } from './margins.dto';

interface ComingHours extends HourGroup {
  is_billable: boolean;
}

export interface Outlook {
  planned: Map<Month, number>;
  pending: Map<Month, number>;
  coming: Books;
}

const MEMBER = sql`json_build_object('id', m.id, 'name', m.name) AS member`;

function hoursByMonth(groups: HourGroup[]): Map<Month, number> {
  const months = groupBy(groups, ({ date }) => monthOf(date));
  return new Map([...months].map(([month, own]) => [month, sumOf(own.map(({ hours }) => hours))]));
}

/** The firm allocations, and what is left of them to work, each spread over its member's work days. */
async function loadPlannedDays(
  reading: { manager: EntityManager; now: Date },
  id: string,
  monday: Day,
): Promise<Record<'all' | 'coming', ComingHours[]>> {
  const weeks = await query<ComingHours & { hours_to_come: number }>(
    reading.manager,
    sql`SELECT ${MEMBER}, ${jobRoleIdsOf(sql`m.id`)} AS role_ids, a.week_time_id AS date, a.hours,
          ${isBillableWeek(sql`a.week_time_id`)} AS is_billable, ${hoursToCome(monday)} AS hours_to_come
        FROM allocations a JOIN projects p ON p.id = a.project_id JOIN members m ON m.id = a.member_id
        WHERE a.project_id = ${id} AND a.hours > 0 ORDER BY a.week_time_id, ${BY_MEMBER_NAME}`,
  );
  const { calendarOf } = await loadCalendars(
    reading,
    uniqueIds(weeks.map(({ member }) => member.id)),
  );
  const spread = (week: ComingHours, hours: number): ComingHours[] => {
    if (hours === 0) return [];
    const calendar = calendarOf(week.member.id);
    const days = daysBetween(week.date, shiftDay(week.date, 6)).filter((date) =>
      calendar.isWorkDay(date),
    );
    const parts = shareOut(
      Math.round(hours * 100),
      days.map((date) => calendar.hoursOn(date)),
    );
    return days.length === 0
      ? [{ ...week, hours }]
      : days.map((date, index) => ({ ...week, date, hours: (parts[index] ?? 0) / 100 }));
  };
  return {
    all: (await mapInTimeSlices(weeks, (week) => spread(week, week.hours))).flat(),
    coming: (await mapInTimeSlices(weeks, (week) => spread(week, week.hours_to_come))).flat(),
  };
}

const loadPendingDays = (manager: EntityManager, id: string): Promise<ComingHours[]> =>
  query(
    manager,
    sql`SELECT ${MEMBER}, s.role_ids, e.date, sum(e.hours) AS hours, e.is_billable
        FROM ${ENTRIES} JOIN members m ON m.id = e.member_id
        WHERE s.project_id = ${id} AND s.status <> 'APPROVED' AND e.statement_id IS NULL
        GROUP BY m.id, s.id, e.date, e.is_billable ORDER BY e.date, ${BY_MEMBER_NAME}`,
  );

async function costsOf(manager: EntityManager, days: HourGroup[]): Promise<CostLine[]> {
  const rates = await loadCostRates(manager, uniqueIds(days.map(({ member }) => member.id)));
  const rated = days.map((day) => ({
    ...day,
    rate: inForceOn(rates.get(day.member.id) ?? [], day.date)?.rate ?? null,
  }));
  return [
    ...groupBy(rated, ({ date, member, rate }) => [monthOf(date), member.id, rate].join()).values(),
  ].map((alike) => {
    const { date, member, rate } = assertDefined(alike[0]);
    return costOfHours(monthOf(date), member, sumOf(alike.map(({ hours }) => hours)), rate);
  });
}

/** What is still to come: hours that await approval, the rest of the firm plan from this week on, and later instalments. */
export async function loadOutlook(
  reading: { manager: EntityManager; now: Date },
  id: string,
  { terms, estimate }: ProjectBooks,
  today: Day,
): Promise<Outlook> {
  const { manager } = reading;
  const planned = await loadPlannedDays(reading, id, mondayOf(today));
  const pending = await loadPendingDays(manager, id);
  const credits = await query<CreditDay>(
    manager,
    sql`SELECT week AS date, coming.hours, coming.credit_hours FROM projects p, LATERAL ${comingCredits(today)} AS coming WHERE p.id = ${id}`,
  );

  const coming = [...pending, ...planned.coming];
  const billable = coming.filter(({ is_billable }) => is_billable);
  const later = terms
    .flatMap(({ instalments }) => instalments)
    .filter(({ is_billed, date }) => !is_billed && date > today);
  const charges = [
    ...chargeHours(terms, billable),
    ...chargeCredits(terms, credits),
    ...later.map(chargeInstalment),
  ];
  return {
    planned: hoursByMonth(planned.all),
    pending: hoursByMonth(pending),
    coming: {
      revenue: charges.sort(inLineOrder).map(estimate),
      costs: await costsOf(manager, coming),
      unpriced: withoutTerms(terms, billable),
    },
  };
}
