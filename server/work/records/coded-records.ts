import type { EntityManager } from 'typeorm';
import type { Viewer } from '../../contract/people';
import { codeIn } from '../../contract/search';
import { query, sql } from '../../platform/database/sql';
import { codeOf, visibleTo } from '../projects/project-sql';
import type { CodedRecord } from './records.dto';

export function findByCodes(
  manager: EntityManager,
  viewer: Viewer,
  codes: string[],
): Promise<CodedRecord[]> {
  const sought = JSON.stringify(codes.flatMap((code) => codeIn(code) ?? []));
  const isIt = sql`project_id = p.id AND number = sought.number AND deleted_at IS NULL`;
  return query<CodedRecord>(
    manager,
    sql`SELECT DISTINCT w.*, p.id AS project_id, ${codeOf(sql`sought.number`)} AS prefix_code
      FROM jsonb_to_recordset(${sought}) AS sought (prefix text, number integer)
      JOIN projects p ON p.prefix = sought.prefix, LATERAL (
        SELECT id, 'task' AS kind, name FROM tasks WHERE ${isIt}
        UNION ALL SELECT id, 'bug', title FROM bugs WHERE ${isIt}) w
      WHERE ${visibleTo(viewer)} ORDER BY w.id`,
  );
}
