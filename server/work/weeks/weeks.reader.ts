import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, shiftWeek, weekOf, weekOrder, weeksFrom } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import type { Week, WeeksQuery } from './weeks.dto';

const WEEKS_EACH_WAY = 5;

/** Weeks are calculated, not stored. */
@Injectable()
export class WeeksReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async list(filter: WeeksQuery): Promise<Page<Week>> {
    const start =
      filter.start_date ?? shiftWeek(await this.clock.today(this.manager), -WEEKS_EACH_WAY);
    const end = filter.end_date ?? shiftWeek(start, 2 * WEEKS_EACH_WAY);
    assertDateOrder({ start_date: start, end_date: end });

    const total = weekOrder(start, end);
    const { offset, limit } = windowOf(filter, DEFAULT_WORK_PAGE_SIZE);
    const count = Math.min(limit, total - offset);
    return { data: count > 0 ? weeksFrom(shiftWeek(start, offset), count) : [], total };
  }

  async containing(day?: Day): Promise<Week> {
    return weekOf(day ?? (await this.clock.today(this.manager)));
  }
}
