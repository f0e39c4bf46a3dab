import { msg } from '../../contract/messages';
import { RecordSource } from '../../platform/database/record-source';
import { sql, Sql, jsonList } from '../../platform/database/sql';
import { Named } from '../../platform/http/common.dto';
import { pick } from '../../platform/utils/collections';
import { Tag, TagLink } from './tags.dto';

export const TAGS = new RecordSource<Tag>({
  what: msg('Tag'),
  id: sql`g.id`,
  columns: sql`g.id, g.version, g.created_at, g.updated_at, g.created_by, g.project_id, g.name, g.color`,
  from: sql`tags g LEFT JOIN projects p ON p.id = g.project_id`,
});

/** The columns by which a task or a bug names its tags. */
export const tagColumnsOf = (recordId: Sql): Sql => sql`
  ARRAY(SELECT tag_id FROM record_tags WHERE record_id = ${recordId} ORDER BY tag_id) AS tag_ids,
  ${jsonList(
    sql`json_build_object('id', tag.id, 'name', tag.name, 'color', tag.color)`,
    sql`record_tags JOIN tags tag ON tag.id = tag_id WHERE record_id = ${recordId}`,
    sql`tag.lower_name COLLATE "C", tag.id`,
  )} AS tags`;

/** For a record's snapshot. */
export const namesOfTags = (tags: TagLink[]): Named[] =>
  tags.map((tag) => pick(tag, ['id', 'name']));
