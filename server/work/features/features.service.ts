import { Injectable } from '@nestjs/common';
import { isSameName } from '../../contract/text';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, isEmpty } from '../../platform/utils/collections';
import { projectOf } from '../../records/registry/project-records';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { assertStays } from '../projects/project-rules';
import { FeatureEntity } from './feature.entity';
import { FEATURES } from './feature.presenter';
import type { CreateFeature, Feature, UpdateFeature } from './features.dto';

const LOGGED_FIELDS = ['name', 'level'] as const;

@Injectable()
export class FeaturesService {
  constructor(private readonly access: ProjectAccess) {}

  async create(work: Work, { project_id, name, level = 1 }: CreateFeature): Promise<Feature> {
    await this.access.lockForWork(work, project_id);
    const row = { ...authorStamp(work), project_id, name, level };
    await assertNameIsFree(work, row);
    await work.manager.insert(FeatureEntity, row);

    const after = await FEATURES.load(work.manager, row.id);
    work.emit(recordEvent('feature.created', LOGGED_FIELDS, { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateFeature): Promise<Feature> {
    const before = await this.lock(work, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    assertStays('feature', changes);
    assertNotGeneral(before);
    await assertNameIsFree(work, { ...before, ...changes });
    await updateRecord(work, FeatureEntity, id, changes);

    const after = await FEATURES.load(work.manager, id);
    work.emit(recordEvent('feature.updated', LOGGED_FIELDS, { before, after }));
    // Bugs carry their feature's name.
    if (changes.name) work.push(refreshInProject(after.project_id, 'bug'));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    assertNotGeneral(before);
    const bugs = await query(
      work.manager,
      sql`SELECT FROM bugs WHERE feature_id = ${id} AND deleted_at IS NULL LIMIT 1`,
    );
    if (bugs.length > 0)
      throw conflict(`${before.name} still has bugs. Give them another feature first.`);

    await moveToTrash(work, FeatureEntity, { ...before, kind: 'feature' });
    work.emit(recordEvent('feature.deleted', LOGGED_FIELDS, { before }));
  }

  async generalIdOf({ manager }: Work, projectId: string): Promise<string> {
    const [general] = await FEATURES.where(
      manager,
      sql`f.project_id = ${projectId} AND f.is_general`,
    );
    return assertDefined(general).id;
  }

  private async lock(work: Work, id: string): Promise<Feature> {
    await this.access.lockForWork(work, projectOf(FeatureEntity, id), 'Feature');
    return FEATURES.load(work.manager, id);
  }
}

function assertNotGeneral(feature: Feature): void {
  if (feature.is_general) throw conflict(`Every project keeps its feature ${feature.name}`);
}

async function assertNameIsFree(
  { manager }: Work,
  { id, project_id, name }: Pick<Feature, 'id' | 'project_id' | 'name'>,
): Promise<void> {
  const others = await FEATURES.where(manager, sql`f.project_id = ${project_id} AND f.id <> ${id}`);
  const twin = others.find((other) => isSameName(other.name, name));
  if (twin) throw conflict(`This project already has a feature ${twin.name}`, 'name');
}
