import type { EntityManager } from 'typeorm';
import { type Day, mondayOf, shiftDay, shiftWeek, weekOrder } from '../../contract/dates';
import { type Frequency, latestRepeatWeek, monthlyDateFrom } from '../../contract/recurrence';
import { allOf, query, type Sql, sql } from '../../platform/database/sql';
import type { Turn } from '../../platform/schedules/schedule';
import { IS_RUNNING } from '../projects/project-sql';
import { SERIES_TABLES } from '../week-goals/series';

/** The latest record of a series, from which the next is copied. */
interface Latest {
  id: string;
  project_id: string;
  /** The series' id. */
  key: string;
  frequency: Frequency;
  series_date: Day;
  /** The week and the due date of its turn, which it keeps when it is carried over. */
  week_time_id: Day;
  deadline: Day | null;
  /** A monthly task comes with its goal's series if that is monthly too, whichever week its own day is in, and though it was carried out of it. */
  leading_key: string | null;
}

/** Its `date` is the Monday of the week that the copy is for. */
export type DueRepeat = Latest & Turn;

const TURN_WEEK = { goal: sql`week_time_id`, task: sql`least(turn_week, week_time_id)` };

const OWN_COLUMNS = {
  goal: sql`coalesce(r.series_date, r.week_time_id) AS series_date, NULL AS deadline, NULL AS leading_key`,
  task: sql`coalesce(r.series_date, r.deadline, r.week_time_id) AS series_date,
    CASE WHEN r.turn < r.week_time_id THEN r.turn_deadline ELSE r.deadline END AS deadline,
    (SELECT coalesce(series_id, id) FROM week_goals
     WHERE id = ANY(r.week_goal_id || ARRAY(SELECT week_goal_id FROM carried_tasks WHERE task_id = r.id))
       AND repeat_frequency = 'MONTHLY' AND r.repeat_frequency = 'MONTHLY' AND deleted_at IS NULL
     ORDER BY id = r.week_goal_id DESC, week_time_id DESC LIMIT 1) AS leading_key`,
};

/** A FROM of each series' latest record, `r`, with its project, `p`. */
export const latestRecords = (kind: keyof typeof SERIES_TABLES, projectId?: string): Sql => sql`(
  SELECT DISTINCT ON (coalesce(series_id, id)) *, coalesce(series_id, id) AS key, ${TURN_WEEK[kind]} AS turn
  FROM ${SERIES_TABLES[kind]}
  WHERE ${allOf(projectId && sql`project_id = ${projectId}`)} AND repeat_frequency IS NOT NULL
    AND deleted_at IS NULL AND week_time_id IS NOT NULL AND status <> 'BACKLOG'
  ORDER BY coalesce(series_id, id), turn DESC, number DESC
) r JOIN projects p ON p.id = r.project_id`;

export function latestOfSeries(
  manager: EntityManager,
  kind: keyof typeof SERIES_TABLES,
  projectId?: string,
): Promise<Latest[]> {
  return query<Latest>(
    manager,
    sql`SELECT r.id, r.project_id, r.key, r.repeat_frequency AS frequency, r.turn AS week_time_id, ${OWN_COLUMNS[kind]}
        FROM ${latestRecords(kind, projectId)}
        WHERE ${IS_RUNNING} ORDER BY r.number`,
  );
}

/** Only the latest copy that is missing. One that was moved ahead by hand stands in for those up to its week. */
export function dueAmong(series: Latest[], today: Day, goalCopies: DueRepeat[] = []): DueRepeat[] {
  return series.flatMap((latest) => {
    const date = latest.leading_key
      ? goalCopies.find(({ key }) => key === latest.leading_key)?.date
      : latestRepeatWeek(latest.frequency, latest.series_date, today);
    return date && date > latest.week_time_id ? { ...latest, date } : [];
  });
}

/** A weekly task keeps its place in the week, and a monthly one its day of the month. */
export function deadlineOfCopy(repeat: DueRepeat): Day | null {
  const { date: week, deadline, series_date, leading_key } = repeat;
  if (!deadline) return null;
  if (repeat.frequency === 'MONTHLY') {
    // Its goal's week may begin before the last copy is due.
    const isStillAhead = leading_key && deadline >= week;
    return monthlyDateFrom(isStillAhead ? shiftDay(deadline, 1) : week, series_date);
  }
  // It may be due before its own week. Its copy must not start overdue.
  const from = deadline < repeat.week_time_id ? mondayOf(deadline) : repeat.week_time_id;
  return shiftWeek(deadline, weekOrder(from, week) - 1);
}
