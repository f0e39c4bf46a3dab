import { mentionsIn } from '../../contract/comment-markdown';
import { longerNamedAmong, type Mentionable, peopleMeantBy } from '../../contract/mentions';
import { isStaff } from '../../contract/people';
import { peopleIdsOf, workerIdsOf } from '../../contract/projects';
import { query, queryIds, sql } from '../../platform/database/sql';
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
    sql`UPDATE comment_mentions SET is_current = member_id = ANY(${memberIds}),
        name = (SELECT name FROM members WHERE id = member_id)
      WHERE comment_id = ${comment.id} RETURNING member_id AS id`.prepared(),
  );
  const newIds = missingFrom(storedIds, memberIds);
  if (newIds.length > 0)
    await query(
      work.manager,
      sql`INSERT INTO comment_mentions (comment_id, member_id, is_current, name)
        SELECT ${comment.id}, id, TRUE, name FROM members WHERE id = ANY(${newIds})`,
    );
  return newIds;
}

/** Only the project's people can be mentioned, and its clients only where they can read it. */
async function mentionedIdsIn(
  work: Work,
  project: ProjectScope,
  { content, is_internal, pickedIds, earlierIds = [], isSameText }: Mentioning,
): Promise<string[]> {
  const people = content.includes('@')
    ? await peopleToTellApart(work, [...peopleIdsOf(project), ...earlierIds])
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

/**
 * With some who are out of reach, so that a client's or an outsider's name is not taken for a
 * colleague's shorter one. Only staff may learn who else is in the studio.
 */
async function peopleToTellApart({ manager, actor }: Work, ids: string[]): Promise<Mentionable[]> {
  const studio = await query<Mentionable>(
    manager,
    sql`SELECT id, name, email FROM members
      WHERE id = ANY(${ids}) OR (${isStaff(actor)} AND status = 'Active')`,
  );
  const people = studio.filter(({ id }) => ids.includes(id));
  return [...people, ...longerNamedAmong(studio, people)];
}
