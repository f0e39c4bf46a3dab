import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { compareBugs, NEWEST_BUGS_FIRST } from '../../contract/bugs';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { groupBy, idsOf, known } from '../../platform/records';
import { BUGS } from '../bugs/bug.presenter';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import type { ReleaseItem, ReleaseItemsQuery, ReleaseItemWithIssues } from './items.dto';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';

@Injectable()
export class ReleaseItemsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: ReleaseItemsQuery): Promise<Page<ReleaseItemWithIssues>> {
    const { manager } = this.dataSource;
    const { release_id, member_id, is_completed } = filter;
    if (release_id) await RELEASES.load(manager, release_id, visibleTo(viewer));
    const { data, total } = await RELEASE_ITEMS.page(manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        release_id && sql`i.release_id = ${release_id}`,
        member_id &&
          sql`i.id IN (SELECT item_id FROM release_item_members WHERE member_id = ${member_id})`,
        is_completed !== undefined && sql`i.is_completed = ${is_completed}`,
        contains(sql`i.content`, filter.content),
      ),
      orderBy: sql`i.created_at, i.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
    return { data: await this.withIssues(data), total };
  }

  async get(viewer: Viewer, id: string): Promise<ReleaseItemWithIssues> {
    const item = await RELEASE_ITEMS.load(this.dataSource.manager, id, visibleTo(viewer));
    return known((await this.withIssues([item]))[0]);
  }

  private async withIssues(items: ReleaseItem[]): Promise<ReleaseItemWithIssues[]> {
    const bugs = await BUGS.where(
      this.dataSource.manager,
      sql`b.release_item_id = ANY(${idsOf(items)})`,
    );
    const bugsByItem = groupBy(
      bugs.sort(compareBugs(NEWEST_BUGS_FIRST)),
      (bug) => bug.release_item_id,
    );
    return items.map((item) => ({ ...item, issues: bugsByItem.get(item.id) ?? [] }));
  }
}
