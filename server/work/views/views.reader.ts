import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { type Viewer } from '../../contract/people';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import type { Page } from '../../platform/database/select-page';
import { sql, allOf, nameOrder } from '../../platform/database/sql';
import { PageQuery, windowOf } from '../../platform/http/paging';
import { visibleTo } from '../projects/project-sql';
import { viewEditableBy, VIEW_TABLES, viewVisibleTo } from './view.policy';
import { View } from './views.dto';

/** Its author keeps it after they have left the project, but is told no more of that. */
const viewsSeenBy = (viewer: Viewer): RecordSource<View> =>
  new RecordSource({
    what: msg('View'),
    id: sql`v.id`,
    columns: sql`v.id, v.version, v.created_at, v.updated_at, v.name, v.query, ${viewEditableBy(viewer)} AS can_edit,
      ${personWithId(sql`v.created_by`)} AS creator, CASE WHEN ${visibleTo(viewer)} THEN p.id END AS project_id,
      CASE WHEN p.id IS NOT NULL AND ${visibleTo(viewer)} THEN json_build_object('id', p.id, 'name', p.name) END AS project`,
    from: VIEW_TABLES,
    exists: viewVisibleTo(viewer),
  });

@Injectable()
export class ViewsReader {
  constructor(private readonly manager: EntityManager) {}

  list(viewer: Viewer, paging: PageQuery): Promise<Page<View>> {
    return viewsSeenBy(viewer).page(this.manager, {
      where: allOf(),
      orderBy: sql`${nameOrder(sql`v.name`)}, v.id`,
      window: windowOf(paging, LIMITS.pageSize),
    });
  }

  get(viewer: Viewer, id: string, manager = this.manager): Promise<View> {
    return viewsSeenBy(viewer).load(manager, id);
  }
}
