import { addressedIn, type Mentionable } from '../../contract/comments';
import { workerIdsOf } from '../../contract/projects';
import { insertRows, query, sql } from '../../platform/database/sql';
import { idsOf, uniqueIds } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../../work/projects/project-access';

interface Mentioning {
  id: string;
  content: string;
  is_internal: boolean;
  /** Those whom the sender picked, whether or not the text spells their address. */
  pickedIds: string[];
  /** Those whom it mentioned before an edit, and still names. They may have left the project since. */
  keptIds?: string[];
}

/** Only the project's people can be mentioned, and its clients only where they can read it. */
export async function storeMentions(
  { manager }: Work,
  project: ProjectScope,
  { id, content, is_internal, pickedIds, keptIds = [] }: Mentioning,
): Promise<void> {
  await query(manager, sql`DELETE FROM comment_mentions WHERE comment_id = ${id}`.prepared());
  if (!content.includes('@') && pickedIds.length === 0) return;

  const reachableIds = [...workerIdsOf(project), ...(is_internal ? [] : project.stakeholder_ids)];
  const people = await query<Mentionable>(
    manager,
    sql`SELECT id, name, email FROM members WHERE id = ANY(${reachableIds})`,
  );
  const memberIds = uniqueIds([
    ...keptIds,
    ...idsOf(addressedIn(content, people)),
    ...pickedIds.filter((each) => reachableIds.includes(each)),
  ]);
  await insertRows(
    manager,
    sql`comment_mentions`,
    memberIds.map((member_id) => ({ comment_id: id, member_id })),
  );
}
