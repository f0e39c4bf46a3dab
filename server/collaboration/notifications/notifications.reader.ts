import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { NOTIFICATIONS_PAGE_SIZE } from '../../contract/notifications';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { addressedTo, NOTIFICATIONS } from './notification.presenter';
import type { Notification } from './notifications.dto';

export type Inbox = Page<Notification> & { unread: number };

@Injectable()
export class NotificationsReader {
  constructor(private readonly dataSource: DataSource) {}

  async list(viewer: Viewer, paging: PageQuery): Promise<Inbox> {
    const { manager } = this.dataSource;
    const where = addressedTo(viewer);
    const [page, unread] = await Promise.all([
      NOTIFICATIONS.page(manager, {
        where,
        orderBy: sql`n.created_at DESC, n.id DESC`,
        window: windowOf(paging, NOTIFICATIONS_PAGE_SIZE),
      }),
      NOTIFICATIONS.count(manager, sql`${where} AND n.read_at IS NULL`),
    ]);
    return { ...page, unread };
  }
}
