import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { isSameName } from '../../contract/text';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { hasRows, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { projectOf } from '../../records/registry/project-records';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { assertStaysInProject } from '../projects/project-references';
import { FeatureEntity } from './feature.entity';
import { FEATURE_ERRORS } from './feature.messages';
import { FEATURES } from './feature.presenter';
import type { CreateFeature, Feature, UpdateFeature } from './features.dto';

const LOGGED_FIELDS = ['name', 'level'] as const;

@Injectable()
export class FeaturesService {
  constructor(private readonly access: ProjectAccess) {}

  async create(tx: Transaction, { project_id, name, level = 1 }: CreateFeature): Promise<Feature> {
    await this.access.lockForWork(tx, project_id);
    const row = { ...authorStamp(tx), project_id, name, level };
    await assertNameIsFree(tx, row);
    await insertOne(tx, FeatureEntity, row);

    const after = await FEATURES.load(tx.manager, row.id);
    tx.emit(recordEvent('feature.created', LOGGED_FIELDS, { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateFeature): Promise<Feature> {
    const before = await this.lock(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    assertStaysInProject('feature', changes);
    assertNotGeneral(before);
    await assertNameIsFree(tx, { ...before, ...changes });
    await updateRecord(tx, FeatureEntity, id, changes);

    const after = await FEATURES.load(tx.manager, id);
    tx.emit(recordEvent('feature.updated', LOGGED_FIELDS, { before, after }));
    // Bugs carry their feature's name.
    if (changes.name) tx.push(refreshInProject(after.project_id, 'bug'));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    assertNotGeneral(before);
    if (await hasRows(tx.manager, sql`bugs WHERE feature_id = ${id} AND deleted_at IS NULL`))
      throw conflict(FEATURE_ERRORS.hasBugs({ name: before.name }));

    await moveToTrash(tx, FeatureEntity, { ...before, kind: 'feature' });
    tx.emit(recordEvent('feature.deleted', LOGGED_FIELDS, { before }));
  }

  private async lock(tx: Transaction, id: string): Promise<Feature> {
    await this.access.lockForWork(tx, projectOf(FeatureEntity, id), msg('Feature'));
    return FEATURES.load(tx.manager, id);
  }
}

function assertNotGeneral(feature: Feature): void {
  if (feature.is_general) throw conflict(FEATURE_ERRORS.general({ name: feature.name }));
}

async function assertNameIsFree(
  { manager }: Transaction,
  { id, project_id, name }: Pick<Feature, 'id' | 'project_id' | 'name'>,
): Promise<void> {
  const others = await FEATURES.where(manager, sql`f.project_id = ${project_id} AND f.id <> ${id}`);
  const twin = others.find((other) => isSameName(other.name, name));
  if (twin) throw conflict(FEATURE_ERRORS.nameTaken({ name: twin.name }), 'name');
}
