import { exists, Sql, sql } from '../../platform/database/sql';

/** A FROM with its WHERE, for the project `p`. An extended week past the project's present end is ignored. */
export const extensionIn = (week: Sql): Sql => sql`extended_weeks added
  WHERE added.project_id = p.id AND added.week_time_id = ${week} AND (p.duration IS NULL
    OR added.week_time_id < date_trunc('week', p.start_date::timestamp)::date + 7 * p.duration)`;

/** The studio bears such a week itself: it uses no credits, and its hours start as not billable. */
export const isInternalWeek = (week: Sql): Sql =>
  exists(sql`${extensionIn(week)} AND added.project_type = 'INTERNAL'`);

/** Whether its hours are billable, unless an entry says otherwise. */
export const isBillableWeek = (week: Sql): Sql =>
  sql`(p.type <> 'INTERNAL' AND NOT ${isInternalWeek(week)})`;
