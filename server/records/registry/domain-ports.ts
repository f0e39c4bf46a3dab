import type { EntityManager } from 'typeorm';
import type { Phrase } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import type { Sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';

// What `records/` needs to know of projects and members. Each class is also the injection token.

export abstract class ProjectPolicy {
  /** Whether the viewer sees the project `p`. */
  abstract visibleTo(viewer: Viewer): Sql;
  /** An array of everyone in the project `p`, clients included. */
  abstract readonly peopleIds: Sql;
  abstract assertVisible(viewer: Viewer, id: string): Promise<void>;
  abstract loadScopes(manager: EntityManager, ids: string[]): Promise<Map<string, ProjectScope>>;
  /** `id` may be a subquery for a record's project; `what` then names the record in a 404. */
  abstract lock(tx: Transaction, id: string | Sql, what?: Phrase): Promise<ProjectScope>;
  abstract lockAllForWork(
    tx: Transaction,
    ids: string[],
    what?: Phrase,
  ): Promise<Map<string, ProjectScope>>;
}

export abstract class Viewers {
  /** Leaves out those who are deactivated. */
  abstract loadViewers(manager: EntityManager, ids: string[]): Promise<Viewer[]>;
}
