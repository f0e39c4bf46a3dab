import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import type { Abridged } from '../../platform/database/rich-record-source';
import { allOf, contains, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { mapBatches, type WithLongList } from '../../platform/utils/streamed-list';
import { BUGS, bugVisibleTo, bugsSeenBy } from '../bugs/bug.presenter';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { RELEASE_ITEMS, RELEASES } from '../releases/release.presenter';
import type { ReleaseItem } from '../releases/releases.dto';
import type { ReleaseItemsQuery, ReleaseItemWithIssues } from './release-items.dto';
import { countsSeenBy } from '../../records/registry/hidden-counts';
import { TASKS, taskVisibleTo, tasksSeenBy } from '../tasks/task.presenter';

export type ItemAndBugs = WithLongList<WithLongList<ReleaseItemWithIssues, 'issues'>, 'tasks'>;

@Injectable()
export class ReleaseItemsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: ReleaseItemsQuery): Promise<LongPage<ItemAndBugs>> {
    const { release_id, member_id, is_completed } = filter;
    if (release_id) await RELEASES.load(this.manager, release_id, visibleTo(viewer));
    const { data, total } = await RELEASE_ITEMS.page(this.manager, {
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
    return { data: await mapBatches(data, (items) => this.withIssues(viewer, items)), total };
  }

  async get(viewer: Viewer, id: string): Promise<ItemAndBugs> {
    const item = await RELEASE_ITEMS.load(this.manager, id, visibleTo(viewer));
    return assertDefined((await this.withIssues(viewer, [item]))[0]);
  }

  /** The answer to a bulk write. */
  unabridged(
    viewer: Viewer,
    saving: Promise<Abridged<ReleaseItem>[]>,
  ): Promise<LongPage<ReleaseItem>> {
    return RELEASE_ITEMS.unabridged(this.manager, saving, visibleTo(viewer));
  }

  private async withIssues(viewer: Viewer, items: ReleaseItem[]): Promise<ItemAndBugs[]> {
    const bugsOf = await BUGS.listsByParent(
      this.manager,
      {
        parentId: sql`b.release_item_id`,
        where: sql`b.release_item_id = ANY(${idsOf(items)})`,
        orderBy: sql`b.created_at DESC, b.number DESC, b.id`,
      },
      bugVisibleTo(viewer),
    );
    const tasksOf = await TASKS.listsByParent(
      this.manager,
      {
        parentId: sql`t.release_item_id`,
        where: sql`t.release_item_id = ANY(${idsOf(items)})`,
        orderBy: sql`t.position`,
      },
      taskVisibleTo(viewer),
    );
    return items.map((item) => ({
      ...countsSeenBy(viewer, item),
      issues: bugsSeenBy(viewer, bugsOf(item.id)),
      tasks: tasksSeenBy(viewer, tasksOf(item.id)),
    }));
  }
}
