import { msg } from '../../contract/messages';
import { tallyOf } from '../../contract/points';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { jsonList, sql } from '../../platform/database/sql';
import type { WorkShare } from '../reports/reports.dto';
import { shareJson } from '../reports/week-lines';
import type { PointEntry, StoredWorking } from './points.dto';
import { IS_SCORED } from './week-score';

type StoredEntry = Omit<PointEntry, 'working'> & {
  working: StoredWorking | null;
  items: WorkShare[];
};

const OF_ENTRY = sql`member_id = e.member_id AND week_time_id = e.week_time_id`;
const IN_ORDER = sql`l.completed_on, l.prefix, l.number`;

const LINES_AS_POSTED = jsonList(
  shareJson(),
  sql`posted_lines l WHERE ${OF_ENTRY} AND ${IS_SCORED}`,
  IN_ORDER,
);

/** Only the hours that the confirmation added. */
const LINES_CONFIRMED = jsonList(
  shareJson(),
  sql`(SELECT record_id, kind, project_id, name, prefix, number, due_date, completed_on, is_late,
         hours - confirmed_hours AS hours, hours - confirmed_hours AS confirmed_hours, NULL AS due_hours
       FROM posted_lines WHERE ${OF_ENTRY}
         AND record_id = ANY(ARRAY(SELECT record_id FROM line_confirmations WHERE entry_id = e.id))) AS l`,
  IN_ORDER,
);

export const POINT_ENTRIES = new RecordSource<StoredEntry>({
  what: msg('Entry'),
  id: sql`e.id`,
  columns: sql`e.id, e.created_at, e.member_id, e.week_time_id, e.base, e.multiplier, e.points, e.reason,
    e.working - 'items' AS working,
    CASE WHEN e.reason IS NOT NULL THEN '[]' WHEN e.created_by IS NULL THEN ${LINES_AS_POSTED}
      ELSE ${LINES_CONFIRMED} END AS items,
    CASE WHEN e.reason IS NOT NULL THEN ${personWithId(sql`e.created_by`)} END AS adjusted_by,
    CASE WHEN e.reason IS NULL THEN ${personWithId(sql`e.created_by`)} END AS confirmed_by,
    (SELECT sum(points) FROM point_entries WHERE member_id = e.member_id
       AND to_char(week_time_id, 'YYYY-MM') = to_char(e.week_time_id, 'YYYY-MM')) AS month_points`,
  from: sql`point_entries e`,
});

/** Shows only the work in these projects. */
export function presentEntry(
  { working, items: all, ...entry }: StoredEntry,
  projectIds: string[],
): PointEntry {
  if (!working) return { ...entry, working };
  const items = all.filter(({ project_id }) => projectIds.includes(project_id));
  return {
    ...entry,
    working: {
      capacity: working.capacity,
      streak: working.streak,
      ...tallyOf(entry.week_time_id, items),
      items,
      has_other_work: items.length < all.length,
    },
  };
}
