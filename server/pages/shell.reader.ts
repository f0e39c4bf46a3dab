import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../contract/limits';
import { BELL_COUNTS_UP_TO, NOTIFICATIONS_PAGE_SIZE } from '../contract/notifications';
import { ownStreamsOf, projectStreamFor } from '../contract/realtime';
import { ProfilesReader } from '../people/members/profiles.reader';
import { SettingsReader } from '../people/settings/settings.reader';
import { TribesService } from '../people/tribes/tribes.service';
import { TimersService } from '../planning/timers/timers.service';
import type { Actor } from '../platform/access/actor';
import { sql } from '../platform/database/sql';
import { loadHeads } from '../platform/realtime/heads';
import { NotificationsReader } from '../records/notifications/notifications.reader';
import { visibleTo } from '../work/projects/project-sql';
import type { ShellData } from './pages.dto';
import { PinsService } from '../work/views/pins.service';

@Injectable()
export class ShellReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly profiles: ProfilesReader,
    private readonly settings: SettingsReader,
    private readonly tribes: TribesService,
    private readonly notifications: NotificationsReader,
    private readonly pins: PinsService,
    private readonly timers: TimersService,
  ) {}

  async get(viewer: Actor): Promise<ShellData> {
    // With every project's, so that no page has to read twice when its socket connects.
    const projectStreams = sql`ARRAY(
      SELECT format(${projectStreamFor(viewer, '%s')}::text, p.id) FROM projects p WHERE ${visibleTo(viewer)})`;
    const heads = await loadHeads(this.manager, ownStreamsOf(viewer), projectStreams);
    const [me, settings, tribes, inbox, pins, timers] = await Promise.all([
      this.profiles.get(viewer, viewer.id),
      this.settings.get(viewer),
      this.tribes.list(viewer, { limit: LIMITS.pageSize }),
      this.notifications.list(viewer, { count_up_to: NOTIFICATIONS_PAGE_SIZE + BELL_COUNTS_UP_TO }),
      this.pins.list(viewer),
      this.timers.list(viewer),
    ]);
    return { heads, me, settings, tribes: tribes.data, inbox, pins, timers };
  }
}
