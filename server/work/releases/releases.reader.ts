import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { NEXT_RELEASES_FIRST, NO_TARGET_DATE, type ReleaseSort } from '../../contract/releases';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, type Sql, sql } from '../../platform/database/sql';
import { eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import { mapList, WithLongList } from '../../platform/utils/streamed-list';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';
import type { Release, ReleasesQuery, ReleaseWithItems } from './releases.dto';
import { countsSeenBy } from '../../records/registry/hidden-counts';

const SORT_KEYS: Record<ReleaseSort, Sql> = {
  target_date: sql`coalesce(r.target_date, ${NO_TARGET_DATE})`,
  created_at: sql`r.created_at`,
  updated_at: sql`r.updated_at`,
};

export type ReleaseAndItems = WithLongList<ReleaseWithItems, 'items'>;

@Injectable()
export class ReleasesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: ReleasesQuery): Promise<Page<Release>> {
    const order = orderOf(filter, SORT_KEYS, NEXT_RELEASES_FIRST);
    return RELEASES.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        isAnyOf(sql`p.id`, filter.project_ids),
        isAnyOf(sql`r.status`, eitherOf(filter.status, filter.statuses)),
        contains(sql`r.name`, filter.name),
      ),
      orderBy: sql`${order.by}, r.created_at, r.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async get(viewer: Viewer, id: string): Promise<ReleaseAndItems> {
    const release = await RELEASES.load(this.manager, id, visibleTo(viewer));
    const { data: items } = await RELEASE_ITEMS.page(this.manager, {
      where: sql`i.release_id = ${id}`,
      orderBy: sql`i.created_at, i.id`,
      window: windowOf({}, DEFAULT_WORK_PAGE_SIZE),
    });
    return { ...release, items: mapList(items, (item) => countsSeenBy(viewer, item)) };
  }
}
