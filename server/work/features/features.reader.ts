import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, nameOrder, sql } from '../../platform/database/sql';
import { orderOf, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { FEATURES } from './feature.presenter';
import type { Feature, FeaturesQuery } from './features.dto';

const SORT_KEYS = {
  name: nameOrder(sql`f.name`),
  level: sql`f.level`,
  created_at: sql`f.created_at`,
  updated_at: sql`f.updated_at`,
};

@Injectable()
export class FeaturesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: FeaturesQuery): Promise<Page<Feature>> {
    const order = orderOf(filter, SORT_KEYS, { field: 'name', direction: 'ASC' });
    const generalFirst = filter.sort_by || filter.sort_name ? sql`` : sql`NOT f.is_general,`;
    return FEATURES.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        contains(sql`f.name`, filter.name),
      ),
      orderBy: sql`${generalFirst} ${order.by}, f.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Feature> {
    return FEATURES.load(this.manager, id, visibleTo(viewer));
  }
}
