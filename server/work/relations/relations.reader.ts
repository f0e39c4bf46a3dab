import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { type Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { sql, query, queryOne, jsonList } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { workWithId, blockingWorkOf, marksCard } from '../blocked-work/work-sql';
import { isShownTo } from '../client-sight/client-sight';
import { ProjectAccess } from '../projects/project-access';
import { RELATIONS, relationVisibleTo, relatedRecordOf, isSeenBy } from './relation.presenter';
import { BlockedWork, RelatedRecord, Relation, RelationsQuery } from './relations.dto';

@Injectable()
export class RelationsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: RelationsQuery): Promise<Page<Relation>> {
    const { id } = await this.end(viewer, filter.record_id);
    return RELATIONS.page(this.manager, {
      where: sql`(r.from_id = ${id} OR r.to_id = ${id}) AND ${relationVisibleTo(viewer)}`,
      orderBy: sql`r.created_at, r.id`,
      window: windowOf(filter, LIMITS.relations),
    });
  }

  get(viewer: Viewer, id: string, manager = this.manager): Promise<Relation> {
    return RELATIONS.load(manager, id, relationVisibleTo(viewer));
  }

  async end(viewer: Viewer, id: string, manager = this.manager): Promise<RelatedRecord> {
    const [found] = await query<{ record: RelatedRecord }>(
      manager,
      sql`SELECT ${relatedRecordOf(sql`w`)} AS record FROM ${workWithId(id)} AS w WHERE ${isSeenBy(viewer, sql`w`)}`,
    );
    if (!found) throw notFound(msg('Record'));
    return found.record;
  }

  /** Read apart from the cards, since it differs between viewers, and changes with records in other projects. */
  async blockedIn(viewer: Viewer, projectId: string): Promise<BlockedWork> {
    await this.access.assertVisible(viewer, projectId);
    // Closed and deleted work too, so that the answer changes only with the blocking work.
    const own = sql`SELECT id, project_id FROM tasks own WHERE own.id = blocked.id AND ${isShownTo(viewer, 'task', sql`own`)}
      UNION ALL SELECT id, project_id FROM bugs own WHERE own.id = blocked.id AND ${isShownTo(viewer, 'bug', sql`own`)}`;
    const counted = sql`(SELECT w.id, (SELECT count(*) FROM ${blockingWorkOf(sql`w`)} AND ${marksCard(viewer, sql`w`)}) AS total
      FROM (SELECT DISTINCT to_id AS id FROM relations WHERE type = 'BLOCKS' AND to_project_id = ${projectId}) AS blocked,
        LATERAL (${own} OFFSET 0) AS w OFFSET 0) AS counted`;
    return queryOne(
      this.manager,
      sql`SELECT ${jsonList(sql`counted`, sql`${counted} WHERE total > 0`, sql`id`)} AS records,
        ARRAY(SELECT DISTINCT week_goal_id FROM blockers WHERE project_id = ${projectId} AND week_goal_id IS NOT NULL
              AND deleted_at IS NULL AND status <> '30COMPLETED' ORDER BY 1) AS goal_ids`.prepared(),
    );
  }
}
