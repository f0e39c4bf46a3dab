import { isSameName } from '../../contract/text';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
} from '../../records/registry/kind';
import { bringBack, recordRestored } from '../../records/trash/restoring';
import { FeatureEntity } from './feature.entity';
import { FEATURE_ERRORS } from './feature.messages';
import { FEATURES } from './feature.presenter';

async function assertNamesAreFree({ tx, project, deletionIds }: Restoring): Promise<void> {
  const features = await query<{ name: string }>(
    tx.manager,
    sql`SELECT name FROM features
        WHERE project_id = ${project.id} AND (deletion_id IS NULL OR deletion_id = ANY(${deletionIds}))`,
  );
  const twin = features.find(({ name }, index) =>
    features.slice(0, index).some((other) => isSameName(other.name, name)),
  );
  if (twin) throw conflict(FEATURE_ERRORS.restoredNameTaken({ name: twin.name }));
}

async function restore(restoring: Restoring): Promise<void> {
  await assertNamesAreFree(restoring);
  const { tx } = restoring;
  const ids = await bringBack(restoring, FeatureEntity);
  for (const feature of await FEATURES.loadAll(tx.manager, ids))
    tx.emit(recordRestored('feature', feature));
}

@Kind('feature')
export class FeatureKind implements RecordKind {
  readonly entity = FeatureEntity;
  readonly visibleTo = everyoneInProject;
  readonly trash = { restore };
}
