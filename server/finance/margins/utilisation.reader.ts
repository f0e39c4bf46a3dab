import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { daysBetween, firstDayOf, lastDayOf, mondayOf, shiftMonth } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { loadPercentOf } from '../../contract/planning';
import { studioDays } from '../../people/employment/employment-sql';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { capacityOn } from '../../planning/weeks/capacity-sql';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { uniqueIds } from '../../platform/utils/collections';
import { datesIn } from './load-books';
import { Utilisation, UtilisationQuery } from './margins.dto';

const { tooLong } = defineMessages('utilisation', {
  tooLong: 'Utilisation is worked out for at most {max} months at a time',
});

const MOST_MONTHS = 12;

@Injectable()
export class UtilisationReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Of those who had approved hours, or were planned in a project that tracks time. */
  async list(range: UtilisationQuery): Promise<Utilisation[]> {
    const { start_month, end_month } = range;
    const isInRange = datesIn(sql`e.date`, range);
    if (end_month >= shiftMonth(start_month, MOST_MONTHS))
      throw invalid('end_month', tooLong({ max: MOST_MONTHS }));
    const today = await this.clock.today(this.manager);
    const days = daysBetween(firstDayOf(start_month), lastDayOf(end_month)).filter(
      (day) => day <= today,
    );
    const rows = await query<Omit<Utilisation, 'percent'>>(
      this.manager,
      sql`WITH days AS MATERIALIZED (SELECT * FROM ${studioDays(sql`unnest(${days}::date[])`)} AS d)
          SELECT m.id, m.name, m.avatar, ${capacityOn(sql`m.id`, sql`(SELECT * FROM days)`)} AS capacity,
            coalesce(worked.hours, 0) AS hours, coalesce(worked.billable_hours, 0) AS billable_hours
          FROM members m LEFT JOIN (
            SELECT e.member_id, sum(e.hours) AS hours, sum(e.hours) FILTER (WHERE e.is_billable) AS billable_hours
            FROM ${ENTRIES} WHERE ${isInRange} AND ${IS_APPROVED} GROUP BY 1) AS worked ON worked.member_id = m.id
          WHERE worked.hours > 0 OR m.id IN (
            SELECT a.member_id FROM allocations a JOIN projects p ON p.id = a.project_id
            WHERE p.tracks_time AND p.deleted_at IS NULL AND a.hours > 0 AND a.week_time_id = ANY(${uniqueIds(days.map(mondayOf))}))
          ORDER BY ${BY_MEMBER_NAME}`,
    );
    return rows.map((row) => ({
      ...row,
      percent: loadPercentOf(row.billable_hours, row.capacity),
    }));
  }
}
