import { isClient, isStaff, type Viewer } from '../../contract/people';
import { allOf, type Sql, sql } from '../../platform/database/sql';
import { DOCUMENTS_AND_PROJECTS, documentVisibleTo } from '../../work/documents/document-sql';
import { codeOf, hasPerson, visibleTo } from '../../work/projects/project-sql';
import { recordVisibleTo, recordWithId } from '../../work/records/work-records';
import { commentOpenTo } from '../comments/comment-sql';
import { spellingsIn } from '../comments/written-addresses';

/** Staff have the directory. Others find the people of their projects, in one of those projects. */
function memberFor(viewer: Viewer): Sql {
  const isIt = sql`person.id = e.id AND e.kind = 'member'`;
  if (isStaff(viewer))
    return sql`SELECT 'member', person.id, person.name, NULL, NULL, NULL, NULL FROM members person WHERE ${isIt}`;
  return sql`(
    SELECT 'member', person.id, person.name, NULL, p.id, p.name, NULL FROM members person, projects p
    WHERE ${isIt} AND ${visibleTo(viewer)}
      AND (${hasPerson(sql`person.id`)})
    ORDER BY p.created_at, p.id LIMIT 1)`;
}

/**
 * For a LATERAL join: what the entry `e` stands for, or for a comment what that is on. It has no row
 * if the viewer may not see it.
 */
export const recordSeenBy = (viewer: Viewer): Sql => sql`(
  SELECT w.kind AS record_kind, w.id AS record_id, w.name, ${codeOf(sql`w.number`)} AS prefix_code,
    p.id AS project_id, p.name AS project_name,
    (SELECT json_build_object('content', c.content, 'spellings', ${spellingsIn(sql`c`)})
     FROM comments c WHERE c.id = e.id AND e.kind = 'comment') AS comment
  FROM ${recordWithId(sql`coalesce(
    (SELECT entity_id FROM comments c WHERE c.id = e.id AND e.kind = 'comment' AND ${commentOpenTo(viewer)}),
    e.id)`)}
  WHERE ${allOf(sql`e.kind NOT IN ('member', 'document')`, recordVisibleTo(viewer))}
  UNION ALL
  SELECT 'document', d.id, d.title, NULL, p.id, p.name, NULL FROM ${DOCUMENTS_AND_PROJECTS}
  WHERE d.id = e.id AND e.kind = 'document' AND d.deleted_at IS NULL AND ${documentVisibleTo(viewer)}
  UNION ALL ${memberFor(viewer)}
  LIMIT 1
)`;

export const knowsAddresses = (viewer: Viewer): boolean => !isClient(viewer);

/** Of the hit `e`: its week, and the texts to quote from. */
export const DETAIL_COLUMNS = sql`
  (SELECT week_time_id FROM week_goals WHERE id = e.id) AS week_time_id,
  CASE WHEN NOT e.is_in_title THEN CASE e.kind
    WHEN 'task' THEN (SELECT description FROM tasks WHERE id = e.id)
    WHEN 'bug' THEN (SELECT description FROM bugs WHERE id = e.id)
    WHEN 'goal' THEN (SELECT description FROM week_goals WHERE id = e.id)
    WHEN 'blocker' THEN (SELECT description FROM blockers WHERE id = e.id)
    WHEN 'document' THEN (SELECT content FROM documents WHERE id = e.id)
  END END AS rich_text,
  CASE WHEN NOT e.is_in_title THEN CASE e.kind
    WHEN 'bug' THEN (
      SELECT concat_ws(' ', expected_result, web_addresses(record_link || image_links || video_links))
      FROM bugs WHERE id = e.id)
    WHEN 'document' THEN (SELECT web_addresses(ARRAY[url]) FROM documents WHERE id = e.id)
    WHEN 'project' THEN (SELECT description FROM projects WHERE id = e.id)
    WHEN 'member' THEN (SELECT email FROM members WHERE id = e.id)
  END END AS plain_text`;
