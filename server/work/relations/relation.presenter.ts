import { msg } from '../../contract/messages';
import { type Viewer, isClient } from '../../contract/people';
import { RecordSource } from '../../platform/database/record-source';
import { Sql, sql, allOf } from '../../platform/database/sql';
import { workWithId } from '../blocked-work/work-sql';
import { visibleTo } from '../projects/project-sql';
import { Relation } from './relations.dto';

/** Of a row that `workWithId` gives. */
export const relatedRecordOf = (
  w: Sql,
): Sql => sql`json_build_object('id', ${w}.id, 'kind', ${w}.kind,
  'project_id', ${w}.project_id, 'prefix_code', ${w}.prefix_code, 'name', ${w}.name, 'status', ${w}.status)`;

export const isSeenBy = (viewer: Viewer, w: Sql): Sql =>
  allOf(
    sql`EXISTS (SELECT FROM projects p WHERE p.id = ${w}.project_id AND ${visibleTo(viewer)})`,
    isClient(viewer) && sql`NOT ${w}.is_hidden`,
  );

/** While either record is deleted, so is their relation. */
export const RELATIONS = new RecordSource<Relation>({
  what: msg('Relation'),
  id: sql`r.id`,
  columns: sql`r.id, r.version, r.created_at, r.updated_at, r.type, r.from_id, r.to_id,
    ${relatedRecordOf(sql`source`)} AS "from", ${relatedRecordOf(sql`target`)} AS "to"`,
  from: sql`relations r, ${workWithId(sql`r.from_id`)} AS source, ${workWithId(sql`r.to_id`)} AS target`,
});

/** Only someone who sees both records knows of it. */
export const relationVisibleTo = (viewer: Viewer): Sql =>
  allOf(isSeenBy(viewer, sql`source`), isSeenBy(viewer, sql`target`));
