import { overseesAllProjects } from '../../contract/projects';
import { sql } from '../../platform/database/sql';
import { deleteFrom } from '../../platform/database/writes';
import { type SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { RelationEntity } from './relation.entity';
import { RELATION_TYPE_LABELS } from './relation.events';

@Kind('relation')
export class RelationKind implements RecordKind {
  /** The log names records of two projects. */
  readonly visibleTo = overseesAllProjects;
  readonly log = { choices: { type: RELATION_TYPE_LABELS } };

  beforeErase(tx: SystemTransaction, ids: string[]): Promise<unknown> {
    return deleteFrom(tx, RelationEntity, sql`from_id = ANY(${ids}) OR to_id = ANY(${ids})`);
  }
}
