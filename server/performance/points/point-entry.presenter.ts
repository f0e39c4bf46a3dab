import { tallyOf } from '../../contract/points';
import { personWithId } from '../../people/members/member-sql';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import type { PointEntry, StoredWorking } from './points.dto';

type StoredEntry = Omit<PointEntry, 'working'> & { working: StoredWorking | null };

export const POINT_ENTRIES = new RecordSource({
  what: 'Entry',
  id: sql`e.id`,
  columns: sql`e.id, e.created_at, e.member_id, e.week_time_id, e.base, e.multiplier, e.points, e.working, e.reason,
    ${personWithId(sql`e.created_by`)} AS adjusted_by,
    (SELECT sum(points) FROM point_entries WHERE member_id = e.member_id
       AND to_char(week_time_id, 'YYYY-MM') = to_char(e.week_time_id, 'YYYY-MM')) AS month_points`,
  from: sql`point_entries e`,
  exists: sql`TRUE`,
  present: (row: Omit<StoredEntry, 'created_at'> & { created_at: Date }): StoredEntry => ({
    ...row,
    created_at: row.created_at.toISOString(),
  }),
});

export function entryAsSeen({ working, ...entry }: StoredEntry, projectIds: string[]): PointEntry {
  if (!working) return { ...entry, working };
  const items = working.items.filter(({ project_id }) => projectIds.includes(project_id));
  return {
    ...entry,
    working: {
      ...working,
      ...tallyOf(entry.week_time_id, items),
      items,
      has_other_work: items.length < working.items.length,
    },
  };
}
