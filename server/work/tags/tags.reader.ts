import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { type Viewer, isClient } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, nameOrder, Sql, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { workWithId } from '../blocked-work/work-sql';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { TAGS } from './tag.presenter';
import { Tag, TagsQuery } from './tags.dto';

/** A Client knows only of the tags on the work that they see. */
function tagVisibleTo(viewer: Viewer, projectId?: string): Sql {
  if (!isClient(viewer)) return sql`g.project_id IS NULL OR ${visibleTo(viewer)}`;
  const isSeen = allOf(
    visibleTo(viewer),
    sql`NOT tagged.is_hidden`,
    projectId && sql`p.id = ${projectId}`,
  );
  return sql`EXISTS (SELECT FROM record_tags, ${workWithId(sql`record_id`)} AS tagged, projects p
    WHERE tag_id = g.id AND p.id = tagged.project_id AND ${isSeen})`;
}

@Injectable()
export class TagsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: TagsQuery): Promise<Page<Tag>> {
    const { project_id } = filter;
    if (project_id) await this.access.assertVisible(viewer, project_id);
    return TAGS.page(this.manager, {
      where: allOf(
        tagVisibleTo(viewer, project_id),
        project_id && sql`g.project_id IS NULL OR g.project_id = ${project_id}`,
        contains(sql`g.name`, filter.name),
      ),
      orderBy: sql`${nameOrder(sql`g.name`)}, g.id`,
      window: windowOf(filter, LIMITS.pageSize),
    });
  }

  get(viewer: Viewer, id: string, manager = this.manager): Promise<Tag> {
    return TAGS.load(manager, id, tagVisibleTo(viewer));
  }
}
