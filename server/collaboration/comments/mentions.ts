import { addressedIn, type Mentionable } from '../../contract/comments';
import { peopleIdsOf, workerIdsOf } from '../../contract/projects';
import { insertRows, query, queryIds, sql } from '../../platform/database/sql';
import { idsOf, missingFrom, uniqueIds } from '../../platform/records';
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

/** Returns those whom the comment mentions for the first time. */
export async function storeMentions(
  work: Work,
  project: ProjectScope,
  comment: Mentioning,
): Promise<string[]> {
  const memberIds = await mentionedIdsIn(work, project, comment);
  const earlierIds = await queryIds(
    work.manager,
    sql`UPDATE comment_mentions SET is_current = member_id = ANY(${memberIds})
      WHERE comment_id = ${comment.id} RETURNING member_id AS id`.prepared(),
  );
  const newIds = missingFrom(earlierIds, memberIds);
  await insertRows(
    work.manager,
    sql`comment_mentions`,
    newIds.map((member_id) => ({ comment_id: comment.id, member_id, is_current: true })),
  );
  return newIds;
}

/** Only the project's people can be mentioned, and its clients only where they can read it. */
async function mentionedIdsIn(
  { manager }: Work,
  project: ProjectScope,
  { content, is_internal, pickedIds, keptIds = [] }: Mentioning,
): Promise<string[]> {
  if (!content.includes('@') && pickedIds.length === 0) return keptIds;

  const reachableIds = is_internal ? workerIdsOf(project) : peopleIdsOf(project);
  const people = await query<Mentionable>(
    manager,
    sql`SELECT id, name, email FROM members WHERE id = ANY(${reachableIds})`,
  );
  return uniqueIds([
    ...keptIds,
    ...idsOf(addressedIn(content, people)),
    ...pickedIds.filter((each) => reachableIds.includes(each)),
  ]);
}
