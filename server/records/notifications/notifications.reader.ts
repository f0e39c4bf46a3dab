import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Locale } from '../../contract/locale';
import { NOTIFICATIONS_PAGE_SIZE } from '../../contract/notifications';
import { isClient, type Viewer } from '../../contract/people';
import { factsOf, type KindName, kindsWith } from '../../contract/record-kinds';
import type { Actor } from '../../platform/access/actor';
import type { Page } from '../../platform/database/select-page';
import {
  allOf,
  asSql,
  exists,
  type Rule,
  ruleByValue,
  sql,
  type Sql,
} from '../../platform/database/sql';
import { inSnapshot, pipelined } from '../../platform/database/transaction';
import { windowOf } from '../../platform/http/paging';
import { assertDefined, groupBy, idsOf } from '../../platform/utils/collections';
import { ProjectPolicy } from '../registry/domain-ports';
import { KindRegistry } from '../registry/kind-registry';
import { RecordsReader } from '../registry/records.reader';
import { type NotificationRow, NOTIFICATIONS, presentNotification } from './notification.presenter';
import type { InboxQuery, Notification } from './notifications.dto';

export type Inbox = Page<Notification> & { unread: number };

@Injectable()
export class NotificationsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly kinds: KindRegistry,
    private readonly records: RecordsReader,
    private readonly projects: ProjectPolicy,
  ) {}

  async list(viewer: Actor, paging: InboxQuery): Promise<Inbox> {
    const where = this.shownTo(viewer);
    // One snapshot, so that a tab can count a pushed one that the page lacks.
    const [page, unread] = await inSnapshot(this.dataSource, (manager) =>
      pipelined(
        NOTIFICATIONS.page(manager, {
          where: allOf(
            where,
            paging.is_read !== undefined &&
              (paging.is_read ? sql`n.read_at IS NOT NULL` : sql`n.read_at IS NULL`),
            paging.is_mention !== undefined &&
              (paging.is_mention ? sql`n.action = 'MENTIONED'` : sql`n.action <> 'MENTIONED'`),
          ),
          orderBy: sql`n.created_at DESC, n.id DESC`,
          window: windowOf(paging, NOTIFICATIONS_PAGE_SIZE),
          countsUpTo: paging.count_up_to,
          isPrepared: true,
        }),
        NOTIFICATIONS.count(manager, sql`${where} AND n.read_at IS NULL`, paging.count_up_to),
      ),
    );
    return {
      ...page,
      data: page.data.map((row) => presentNotification(row, viewer.locale)),
      unread,
    };
  }

  /** Nothing if it is hidden from the viewer by now. */
  async find(
    manager: EntityManager,
    viewer: Viewer,
    id: string,
    locale: Locale,
  ): Promise<Notification | undefined> {
    const [row] = await NOTIFICATIONS.where(manager, sql`n.id = ${id} AND ${this.shownTo(viewer)}`);
    return row && presentNotification(row, locale);
  }

  /** For new ones, whose readers are known to see their projects. An event may be old, and its record hidden since. */
  async loadNew(
    manager: EntityManager,
    all: { viewer: Viewer; kind: KindName; id: string }[],
  ): Promise<NotificationRow[]> {
    // Most are shown whatever the database holds, and can be read together.
    const groups = groupBy(all, ({ viewer, kind }) =>
      !isClient(viewer) && this.ruleOf(kind, viewer) === true ? undefined : viewer,
    );
    const notifications: NotificationRow[] = [];
    for (const [viewer, group] of groups) {
      const shown = viewer ? this.shownTo(viewer) : this.hasLiveRecord();
      notifications.push(
        ...(await NOTIFICATIONS.where(manager, sql`n.id = ANY(${idsOf(group)}) AND ${shown}`)),
      );
    }
    return notifications;
  }

  /** Checked on each read, so a notification is hidden for as long as its record is. */
  private shownTo(viewer: Viewer): Sql {
    const rules = kindsWith('notified').map((kind): [string, Rule] => [
      assertDefined(factsOf(kind).notified),
      this.ruleOf(kind, viewer),
    ]);
    return allOf(
      sql`n.member_id = ${viewer.id}`,
      sql`n.project_id IS NULL OR ${this.projects.visibleTo(viewer)}`,
      ruleByValue(sql`n.entity_type`, rules),
      isClient(viewer) && sql`c.is_internal IS NOT TRUE`,
      this.hasLiveRecord(),
    );
  }

  private ruleOf(name: KindName, viewer: Viewer): Rule {
    const kind = this.kinds.get(name);
    const rules = [
      kind.notifications?.isAboutReader || kind.visibleTo(viewer, sql`n.entity_id`),
      kind.notifications?.shownIf?.(viewer) ?? true,
    ];
    return rules.every((rule) => rule === true) || allOf(...rules.map(asSql));
  }

  /** A comment is not quoted once its record is deleted. */
  private hasLiveRecord(): Sql {
    return sql`(c.id IS NULL OR ${exists(this.records.withId(sql`c.entity_id`))})`;
  }
}
