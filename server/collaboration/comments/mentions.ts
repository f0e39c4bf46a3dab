import { mentionsIn } from '../../contract/comment-markdown';
import { type Mentionable, peopleMeantBy } from '../../contract/mentions';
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
  /** Those whom it mentioned before an edit. They may have left the project since. */
  earlierIds?: string[];
  /** An edit that leaves the text alone drops nobody. */
  isSameText?: boolean;
}

/** Returns those whom the comment mentions for the first time. */
export async function storeMentions(
  work: Work,
  project: ProjectScope,
  comment: Mentioning,
): Promise<string[]> {
  const memberIds = await mentionedIdsIn(work, project, comment);
  const storedIds = await queryIds(
    work.manager,
    sql`UPDATE comment_mentions SET is_current = member_id = ANY(${memberIds})
      WHERE comment_id = ${comment.id} RETURNING member_id AS id`.prepared(),
  );
  const newIds = missingFrom(storedIds, memberIds);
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
  { content, is_internal, pickedIds, earlierIds = [], isSameText }: Mentioning,
): Promise<string[]> {
  // With those who are out of reach, so that a client's name is not taken for a colleague's shorter one.
  const people = content.includes('@')
    ? await query<Mentionable>(
        manager,
        sql`SELECT id, name, email FROM members WHERE id = ANY(${[...peopleIdsOf(project), ...earlierIds]})`,
      )
    : [];
  const namedIds = idsOf(
    mentionsIn(content, people).flatMap((mention) => peopleMeantBy(mention, pickedIds, earlierIds)),
  );
  const reachableIds = is_internal ? workerIdsOf(project) : peopleIdsOf(project);
  return uniqueIds([
    ...earlierIds.filter((id) => isSameText || namedIds.includes(id)),
    ...[...namedIds, ...pickedIds].filter((id) => reachableIds.includes(id)),
  ]);
}
