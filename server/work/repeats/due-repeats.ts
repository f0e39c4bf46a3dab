import type { EntityManager } from 'typeorm';
import { type Day, mondayOf, shiftDay, shiftWeek, weekOrder } from '../../contract/dates';
import { type Frequency, latestRepeatWeek, monthlyDateFrom } from '../../contract/recurrence';
import { allOf, query, queryIds, type Sql, sql } from '../../platform/database/sql';
import { tableOf } from '../../platform/database/tables';
import type { ScheduleRunEntity } from '../../platform/schedules/schedule-run.entity';
import { IS_RUNNING } from '../projects/project-sql';
import { TaskEntity } from '../tasks/task.entity';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';

/** The latest record of a series, from which the next is copied. */
interface Latest {
  id: string;
  project_id: string;
  /** The series' id. */
  key: string;
  frequency: Frequency;
  series_date: Day;
  /** The week and the due date in its series, which it keeps when it is carried over. */
  week_time_id: Day;
  deadline: Day | null;
  /** The series of a monthly task's monthly goal, even one that it was carried out of. The task is copied with that goal. */
  goal_key: string | null;
}

/** Its `date` is the Monday of the week that the copy is for. */
export type DueRepeat = Latest & ScheduleRunEntity;

const ENTITIES = { goal: WeekGoalEntity, task: TaskEntity };

const SERIES_WEEK = { goal: sql`week_time_id`, task: sql`least(repeat_week, week_time_id)` };

/** Cancelling one copy does not end its series. */
const STATUS = { goal: sql`status`, task: sql`coalesce(cancelled_from, status)` };

const OWN_COLUMNS = {
  goal: sql`coalesce(r.series_date, r.week_time_id) AS series_date, NULL AS deadline, NULL AS goal_key`,
  task: sql`coalesce(r.series_date, r.deadline, r.week_time_id) AS series_date,
    CASE WHEN r.series_week < r.week_time_id THEN r.repeat_deadline ELSE r.deadline END AS deadline,
    (SELECT coalesce(series_id, id) FROM week_goals
     WHERE id = ANY(r.week_goal_id || ARRAY(SELECT week_goal_id FROM carried_tasks WHERE task_id = r.id))
       AND repeat_frequency = 'MONTHLY' AND r.repeat_frequency = 'MONTHLY' AND deleted_at IS NULL
     ORDER BY id = r.week_goal_id DESC, week_time_id DESC LIMIT 1) AS goal_key`,
};

/** A FROM of each series' latest record, `r`, with its project, `p`. */
export const latestRecords = (kind: keyof typeof ENTITIES, projectId?: string): Sql => sql`(
  SELECT DISTINCT ON (coalesce(series_id, id)) *, coalesce(series_id, id) AS key, ${SERIES_WEEK[kind]} AS series_week
  FROM ${tableOf(ENTITIES[kind])}
  WHERE ${allOf(projectId && sql`project_id = ${projectId}`)} AND repeat_frequency IS NOT NULL
    AND deleted_at IS NULL AND week_time_id IS NOT NULL AND ${STATUS[kind]} <> 'BACKLOG'
  ORDER BY coalesce(series_id, id), series_week DESC, number DESC
) r JOIN projects p ON p.id = r.project_id`;

export function latestOfSeries(
  manager: EntityManager,
  kind: keyof typeof ENTITIES,
  projectId?: string,
): Promise<Latest[]> {
  return query<Latest>(
    manager,
    sql`SELECT r.id, r.project_id, r.key, r.repeat_frequency AS frequency, r.series_week AS week_time_id, ${OWN_COLUMNS[kind]}
        FROM ${latestRecords(kind, projectId)}
        WHERE ${IS_RUNNING} ORDER BY r.number`,
  );
}

/** Only the latest copy that is missing. One that was moved ahead by hand stands in for those up to its week. */
export function dueAmong(series: Latest[], today: Day, goalCopies: DueRepeat[] = []): DueRepeat[] {
  return series.flatMap((latest) => {
    const date = latest.goal_key
      ? goalCopies.find(({ key }) => key === latest.goal_key)?.date
      : latestRepeatWeek(latest.frequency, latest.series_date, today);
    return date && date > latest.week_time_id ? { ...latest, date } : [];
  });
}

/** A weekly task keeps its place in the week, and a monthly one its day of the month. */
export function deadlineOfCopy(repeat: DueRepeat): Day | null {
  const { date: week, deadline, series_date, goal_key } = repeat;
  if (!deadline) return null;
  if (repeat.frequency === 'MONTHLY') {
    // Its goal's week may begin before the last copy is due.
    const isStillAhead = goal_key && deadline >= week;
    return monthlyDateFrom(isStillAhead ? shiftDay(deadline, 1) : week, series_date);
  }
  // It may be due before its own week. Its copy must not start overdue.
  const from = deadline < repeat.week_time_id ? mondayOf(deadline) : repeat.week_time_id;
  return shiftWeek(deadline, weekOrder(from, week) - 1);
}

/** A FROM. `next_id` is assigned to the next copy: the assignee, or their successor. */
export const NEXT_ASSIGNEES = sql`(
  SELECT task_id, member_id, ordinal, coalesce(successor_id, member_id) AS next_id
  FROM task_assignees LEFT JOIN repeat_successors USING (task_id, member_id)) AS assignee`;

export function nextAssigneeIds(manager: EntityManager, taskId: string): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT next_id AS id FROM ${NEXT_ASSIGNEES} WHERE task_id = ${taskId}
        GROUP BY next_id ORDER BY min(ordinal)`,
  );
}
