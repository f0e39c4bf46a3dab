import { msg } from '../../contract/messages';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import type { Feature } from './features.dto';

export const FEATURES = new RecordSource<Feature>({
  what: msg('Feature'),
  id: sql`f.id`,
  columns: sql`f.id, f.version, f.created_at, f.updated_at, f.project_id, f.name, f.level, f.is_general`,
  from: sql`features f JOIN projects p ON p.id = f.project_id`,
  exists: sql`f.deleted_at IS NULL`,
});

export async function generalFeatureId(
  { manager }: Transaction,
  projectId: string,
): Promise<string> {
  const [general] = await FEATURES.where(
    manager,
    sql`f.project_id = ${projectId} AND f.is_general`,
  );
  return assertDefined(general).id;
}
