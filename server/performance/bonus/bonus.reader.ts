import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { nextWeekToPost } from '../points/posted-weeks';
import type { Bonus, BonusQuery, OwnBonus } from './bonus.dto';
import { BONUS_MESSAGES } from './bonus.messages';
import { bonusesBefore, IS_SELF_APPROVED } from './bonus.presenter';

@Injectable()
export class BonusReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async list({ month, ...paging }: BonusQuery): Promise<Page<Bonus>> {
    return bonusesBefore(await this.firstUnposted(this.manager)).page(this.manager, {
      where: allOf(month && sql`b.month = ${month}`),
      orderBy: sql`b.month DESC`,
      window: windowOf(paging),
    });
  }

  async load(manager: EntityManager, id: string): Promise<Bonus> {
    return bonusesBefore(await this.firstUnposted(manager)).load(manager, id);
  }

  async approved(id: string): Promise<Bonus> {
    const bonus = await this.load(this.manager, id);
    if (!bonus.approved_by) throw conflict(BONUS_MESSAGES.notApproved);
    return bonus;
  }

  ownOf(viewer: Viewer, { month, ...paging }: BonusQuery): Promise<Page<OwnBonus>> {
    return selectPage(this.manager, {
      columns: sql`b.id, b.month, s.points, s.amount, ${IS_SELF_APPROVED} AS is_self_approved`,
      from: sql`bonuses b JOIN bonus_shares s ON s.bonus_id = b.id`,
      where: allOf(
        sql`s.member_id = ${viewer.id} AND b.approved_by IS NOT NULL`,
        month && sql`b.month = ${month}`,
      ),
      orderBy: sql`b.month DESC`,
      window: windowOf(paging),
    });
  }

  private async firstUnposted(manager: EntityManager): Promise<Day> {
    return nextWeekToPost(manager, await this.clock.studioTime(manager));
  }
}
