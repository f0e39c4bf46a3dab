import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { Done } from '../../platform/http/common.dto';
import { done, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { InboxQuery, Notification, NotificationChoice } from './notifications.dto';
import { type Inbox, NotificationsReader } from './notifications.reader';
import { NotificationsService } from './notifications.service';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/notifications')
export class NotificationsController {
  constructor(
    private readonly reader: NotificationsReader,
    private readonly notifications: NotificationsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Notification, 'My notifications, latest first', { unread: { type: 'integer' } })
  list(@CurrentActor() actor: Actor, @Query() paging: InboxQuery): Promise<Inbox> {
    return this.reader.list(actor, paging);
  }

  @Put('mark-as-read')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Mark some or all as read')
  markAsRead(@Writes() write: Write, @Body() choice: NotificationChoice): Promise<One<Done>> {
    return done(write((tx) => this.notifications.markAsRead(tx, choice)));
  }

  @Put('delete')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete some or all')
  remove(@Writes() write: Write, @Body() choice: NotificationChoice): Promise<One<Done>> {
    return done(write((tx) => this.notifications.remove(tx, choice)));
  }
}
