import { factsOf } from '../../contract/record-kinds';
import type { RecordEntity } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../records/registry/record-events';
import type { Bug } from '../bugs/bug-views.dto';
import type { Task } from '../tasks/task-views.dto';

/** Comments, files and history find a record by its id, which a conversion keeps. */
export async function carryOver(
  work: Work,
  { id, project_id }: Task | Bug,
  to: 'task' | 'bug',
): Promise<void> {
  for (const links of [sql`file_links`, sql`former_file_links`]) {
    await query(
      work.manager,
      sql`UPDATE ${links} SET owner_kind = ${to} WHERE owner_id = ${id} AND owner_kind IN ('task', 'bug')`,
    );
  }
  // Clients read no comment on a bug, and what was written there was not meant for them later either.
  await query(
    work.manager,
    sql`UPDATE comments SET entity_type = ${factsOf(to).comments}, is_internal = TRUE, version = version + 1
      WHERE entity_id = ${id}`,
  );
  work.push(refreshInProject(project_id, 'comment'));
}

/** Above the version that the old record's deletion is pushed with, so that converting back works. */
export function stampOf({ id, version, created_at }: Task | Bug, now: Date): RecordEntity {
  return { id, version: version + 2, created_at: new Date(created_at), updated_at: now };
}
