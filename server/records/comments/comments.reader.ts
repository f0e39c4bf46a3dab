import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { COMMENTS_PAGE_SIZE } from '../../contract/comments';
import { LIMITS } from '../../contract/limits';
import { isClient, Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { orderOf, windowOf } from '../../platform/http/paging';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { ProjectPolicy } from '../registry/domain-ports';
import { RecordsReader } from '../registry/records.reader';
import type { CommentCountsQuery, CommentsQuery } from './comment-inputs.dto';
import { commentOpenTo } from './comment-sql';
import type { Comment, CommentCount } from './comment-views.dto';
import { COMMENTS, commentSeenBy } from './comment.presenter';

const SORT_KEYS = { created_at: sql`c.created_at` };

@Injectable()
export class CommentsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly projects: ProjectPolicy,
    private readonly records: RecordsReader,
  ) {}

  async list(viewer: Viewer, filter: CommentsQuery): Promise<Page<Comment>> {
    const order = orderOf(filter, SORT_KEYS, { field: 'created_at', direction: 'DESC' });
    const { data, total } = await COMMENTS.page(this.manager, {
      where: await this.on(viewer, filter.entity_id),
      orderBy: sql`${order.by}, c.id ${order.direction}`,
      window: windowOf(filter, COMMENTS_PAGE_SIZE),
    });
    return {
      data: await mapInTimeSlices(data, (comment) => commentSeenBy(viewer, comment)),
      total,
    };
  }

  async count(viewer: Viewer, { entity_id }: CommentsQuery): Promise<number> {
    return COMMENTS.count(this.manager, await this.on(viewer, entity_id));
  }

  /** Read apart from the cards: a count on the card would raise its version, and so reveal an internal comment. */
  async countsInProject(viewer: Viewer, filter: CommentCountsQuery): Promise<Page<CommentCount>> {
    await this.projects.assertVisible(viewer, filter.project_id);
    return selectPage(this.manager, {
      columns: sql`id, total`,
      from: sql`(
        SELECT c.entity_id AS id, count(*) AS total FROM comments c
        WHERE c.project_id = ${filter.project_id} AND c.entity_type = ${filter.entity_type} AND ${commentOpenTo(viewer)}
        GROUP BY c.entity_id) AS counts`,
      where: sql`EXISTS (SELECT FROM ${this.records.withId(sql`counts.id`)}
        WHERE ${allOf(isClient(viewer) && sql`NOT w.is_hidden_from_clients`)})`,
      orderBy: sql`id`,
      window: windowOf(filter, LIMITS.pageSize),
    });
  }

  private async on(viewer: Viewer, entityId: string): Promise<Sql> {
    await this.records.find(this.manager, viewer, entityId);
    return allOf(sql`c.entity_id = ${entityId}`, commentOpenTo(viewer));
  }
}
