import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { FEED_LABELS, type FeedKind } from '../../contract/calendar-feeds';
import { dayIn } from '../../contract/dates';
import { loadSettings } from '../../people/settings/studio-settings';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { absencesFor } from './absences';
import type { EntrySource } from './calendar-entry';
import { deadlinesOf } from './deadlines';
import { FeedAccess } from './feed-access';
import { icalendarOf } from './icalendar';

const SOURCES: Record<FeedKind, EntrySource> = { DEADLINES: deadlinesOf, ABSENCES: absencesFor };

@Injectable()
export class CalendarReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly access: FeedAccess,
  ) {}

  async read(token: string): Promise<string> {
    const { manager } = this.dataSource;
    const { viewer, kind } = await this.access.open(token);
    const { time_zone } = await loadSettings(manager);
    const now = this.clock.now();
    const entries = await SOURCES[kind](manager, viewer, dayIn(time_zone, now));
    return icalendarOf(entries, {
      name: `${FEED_LABELS[kind]} (Weekline)`,
      timeZone: time_zone,
      publicUrl: this.config.publicUrl,
      now,
    });
  }
}
