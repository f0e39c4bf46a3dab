import { msg } from '../../contract/messages';
import { PERSON_JSON, personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import { RichRecordSource } from '../../platform/database/rich-record-source';
import { jsonList, sql, type Sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/utils/collections';
import { isHiddenFromClients, hiddenCountsOf } from '../client-sight/client-sight';
import { PROJECT_LINK } from '../projects/project-sql';
import type { Release, ReleaseItem } from './releases.dto';

const OWN_ITEMS = sql`release_items WHERE release_id = r.id AND deleted_at IS NULL`;

/** The same for every audience, so one push serves staff and clients. */
export const RELEASES = new RecordSource({
  what: msg('Release'),
  id: sql`r.id`,
  columns: sql`r.id, r.version, r.created_at, r.updated_at, r.created_by, r.project_id, r.name,
    r.target_date, r.status, r.decided_at, r.reason, ${PROJECT_LINK} AS project,
    ${personWithId(sql`r.decided_by`)} AS decided_by,
    ${personWithId(sql`r.created_by`)} AS created_by_info,
    (SELECT count(*) FROM ${OWN_ITEMS}) AS total_items,
    (SELECT count(*) FROM ${OWN_ITEMS} AND is_completed) AS completed_items`,
  from: sql`releases r JOIN projects p ON p.id = r.project_id`,
  exists: sql`r.deleted_at IS NULL`,
  present: (row: Omit<WithDates<Release>, 'progress'>): Release => ({
    ...withInstants(row),
    progress: row.total_items && Math.floor((row.completed_items * 100) / row.total_items),
  }),
});

const OWN_BUGS = sql`bugs WHERE release_item_id = i.id AND deleted_at IS NULL`;

const OWN_TASKS = sql`tasks WHERE release_item_id = i.id AND deleted_at IS NULL`;

/** What is cancelled is not counted. */
const countOf = (own: Sql, condition = sql`TRUE`): Sql =>
  sql`(SELECT count(*) FROM ${own} AND status <> 'CANCELLED' AND ${condition})`;
const HIDDEN_BUGS = countOf(OWN_BUGS, isHiddenFromClients('bug', sql`bugs`));
const HIDDEN_TASKS = countOf(OWN_TASKS, isHiddenFromClients('task', sql`tasks`));

const MEMBERS = jsonList(
  PERSON_JSON,
  sql`release_item_members im JOIN members m ON m.id = im.member_id WHERE im.item_id = i.id`,
  sql`im.ordinal`,
);

export const RELEASE_ITEMS = new RichRecordSource({
  what: msg('Release item'),
  id: sql`i.id`,
  columns: sql`i.id, i.version, i.created_at, i.updated_at, i.created_by, i.project_id, i.release_id,
    i.content, i.is_completed, ${MEMBERS} AS members,
    json_build_object('id', r.id, 'name', r.name, 'status', r.status) AS release,
    ${personWithId(sql`i.created_by`)} AS created_by_info,
    ${countOf(OWN_BUGS)} AS total_issues, ${countOf(OWN_BUGS, sql`status <> 'RESOLVED'`)} AS open_issues,
    ${countOf(OWN_TASKS)} AS total_tasks, ${countOf(OWN_TASKS, sql`status <> 'COMPLETED'`)} AS open_tasks,
    ${hiddenCountsOf(sql`'total_issues', ${HIDDEN_BUGS}, 'open_issues', ${HIDDEN_BUGS},
      'total_tasks', ${HIDDEN_TASKS}, 'open_tasks', ${HIDDEN_TASKS}`)} AS hidden_counts`,
  text: { field: 'description', column: sql`i.description` },
  from: sql`release_items i JOIN releases r ON r.id = i.release_id JOIN projects p ON p.id = i.project_id`,
  exists: sql`i.deleted_at IS NULL`,
  present: (row: Omit<WithDates<ReleaseItem>, 'member_ids'>): ReleaseItem => ({
    ...withInstants(row),
    member_ids: idsOf(row.members),
  }),
});

/** The columns by which a task or a bug names its item. A deleted item is none. */
export function releaseItemColumnsOf(itemId: Sql): Sql {
  const item = sql`release_items WHERE id = ${itemId} AND deleted_at IS NULL`;
  return sql`(SELECT id FROM ${item}) AS release_item_id,
    (SELECT json_build_object('id', id, 'name', content) FROM ${item}) AS release_item`;
}
