import { mentionsIn } from '../../contract/comment-markdown';
import { longerNamedAmong, type Mentionable, peopleMeantBy } from '../../contract/mentions';
import { isStaff } from '../../contract/people';
import { peopleIdsOf, type ProjectScope, contributorIdsOf } from '../../contract/projects';
import { query, sql } from '../../platform/database/sql';
import { insertOne, update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, missingFrom, uniqueIds } from '../../platform/utils/collections';
import { CommentMentionEntity } from './comment.entity';

interface MentionInput {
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
  tx: Transaction,
  project: ProjectScope,
  comment: MentionInput,
): Promise<string[]> {
  const memberIds = await mentionedIdsIn(tx, project, comment);
  const comment_id = comment.id;
  const stored = await update(
    tx,
    CommentMentionEntity,
    { comment_id },
    {
      is_current: sql`member_id = ANY(${memberIds})`,
      name: sql`(SELECT name FROM members WHERE id = member_id)`,
    },
    { returning: ['member_id'], prepared: true },
  );
  const newIds = missingFrom(
    stored.map(({ member_id }) => member_id),
    memberIds,
  );
  const mention = { comment_id, member_id: sql`id`, is_current: true, name: sql`name` };
  if (newIds.length > 0)
    await insertOne(tx, CommentMentionEntity, mention, {
      from: sql`members WHERE id = ANY(${newIds})`,
    });
  return newIds;
}

/** Only the project's people can be mentioned, and its clients only where they can read it. */
async function mentionedIdsIn(
  tx: Transaction,
  project: ProjectScope,
  { content, is_internal, pickedIds, earlierIds = [], isSameText }: MentionInput,
): Promise<string[]> {
  const people = content.includes('@')
    ? await peopleToTellApart(tx, [...peopleIdsOf(project), ...earlierIds])
    : [];
  const namedIds = idsOf(
    mentionsIn(content, people).flatMap((mention) => peopleMeantBy(mention, pickedIds, earlierIds)),
  );
  const mentionableIds = is_internal ? contributorIdsOf(project) : peopleIdsOf(project);
  return uniqueIds([
    ...earlierIds.filter((id) => isSameText || namedIds.includes(id)),
    ...[...namedIds, ...pickedIds].filter((id) => mentionableIds.includes(id)),
  ]);
}

/**
 * Includes some who cannot be mentioned, so that "@Minh Anh" is not taken for a colleague called Minh.
 * Only staff may learn who else is in the studio.
 */
async function peopleToTellApart(
  { manager, actor }: Transaction,
  ids: string[],
): Promise<Mentionable[]> {
  const studio = await query<Mentionable>(
    manager,
    sql`SELECT id, name, email FROM members
      WHERE id = ANY(${ids}) OR (${isStaff(actor)} AND status = 'Active')`,
  );
  const people = studio.filter(({ id }) => ids.includes(id));
  return [...people, ...longerNamedAmong(studio, people)];
}
