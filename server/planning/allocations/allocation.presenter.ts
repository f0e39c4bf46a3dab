import { weekOf } from '../../contract/dates';
import { isStaff, type Viewer } from '../../contract/people';
import { loadPercentOf, OTHER_WORK } from '../../contract/planning';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { allOf, sql } from '../../platform/database/sql';
import { visibleTo } from '../../work/projects/project-sql';
import { allocatedTo, capacityOf, estimatedFor } from '../load-sql';
import type { Allocation, Load } from './allocations.dto';

type Derived = 'project_name' | 'week' | 'load_percent';

export const withLoad = <Row extends Omit<Load, 'load_percent'>>(row: Row): Row & Load => ({
  ...row,
  load_percent: loadPercentOf(row.total_hours, row.capacity),
});

export function allocationsSeenBy(
  viewer: Viewer,
): RecordSource<Omit<Allocation, Derived> & { project_name: string | null }, Allocation> {
  const [member, week, isSeen] = [sql`a.member_id`, sql`a.week_time_id`, visibleTo(viewer)];
  return new RecordSource({
    what: 'Allocation',
    id: sql`a.id`,
    columns: sql`a.id, a.member_id, a.week_time_id, a.hours, ${personWithId(member)} AS member,
      CASE WHEN ${isSeen} THEN p.id END AS project_id,
      CASE WHEN ${isSeen} THEN p.name END AS project_name,
      CASE WHEN ${isSeen} THEN ${estimatedFor(member, sql`p.id`, week)} ELSE 0 END AS estimate_hour,
      ${capacityOf(member, week)} AS capacity, ${allocatedTo(member, week)} AS total_hours`,
    from: sql`allocations a JOIN projects p ON p.id = a.project_id`,
    exists: allOf(sql`p.deleted_at IS NULL`, !isStaff(viewer) && sql`a.member_id = ${viewer.id}`),
    present: (row) => ({
      ...withLoad(row),
      project_name: row.project_name ?? OTHER_WORK,
      week: weekOf(row.week_time_id),
    }),
  });
}
