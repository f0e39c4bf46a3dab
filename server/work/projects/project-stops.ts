import { type Day, mondayOf } from '../../contract/dates';
import { sql, Sql } from '../../platform/database/sql';
import { insertOne, update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectStopEntity } from './project-stop.entity';

/** A project that was reopened only within this week, as for a correction, goes on with its last stop. */
export async function beginStop(tx: Transaction, project_id: string, today: Day): Promise<void> {
  const resumed = await update(
    tx,
    ProjectStopEntity,
    sql`project_id = ${project_id} AND end_date >= ${mondayOf(today)}`,
    { end_date: null },
    { returning: ['start_date'] },
  );
  if (resumed.length === 0)
    await insertOne(tx, ProjectStopEntity, { project_id, start_date: today });
}

export async function endStop(tx: Transaction, project_id: string, today: Day): Promise<void> {
  await update(tx, ProjectStopEntity, sql`project_id = ${project_id} AND end_date IS NULL`, {
    end_date: today,
  });
}

/** The day on which the project `p` was deleted, or else no day. */
export const DELETED_ON = sql`coalesce((p.deleted_at AT TIME ZONE (SELECT time_zone FROM studio))::date, 'infinity')`;

/** False for a week that began after `p` was stopped or deleted, unless it was reopened by that week's end. */
export const runsIn = (week: Sql): Sql => sql`(${week} <= ${DELETED_ON} AND NOT EXISTS (
  SELECT FROM project_stops WHERE project_id = p.id AND start_date < ${week} AND ${week} + 6 < coalesce(end_date, 'infinity')))`;
