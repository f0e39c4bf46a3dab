import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import { windowOf } from '../../platform/http/paging';
import type { Bonus, BonusQuery, OwnBonus } from './bonus.dto';
import { BONUSES, IS_SELF_APPROVED } from './bonus.presenter';

@Injectable()
export class BonusReader {
  constructor(private readonly dataSource: DataSource) {}

  list({ month, ...paging }: BonusQuery): Promise<Page<Bonus>> {
    return BONUSES.page(this.dataSource.manager, {
      where: allOf(month && sql`b.month = ${month}`),
      orderBy: sql`b.month DESC`,
      window: windowOf(paging),
    });
  }

  async approved(id: string): Promise<Bonus> {
    const bonus = await BONUSES.load(this.dataSource.manager, id);
    if (!bonus.approved_by) throw conflict('Approve the bonus before you export it');
    return bonus;
  }

  ownOf(viewer: Viewer, { month, ...paging }: BonusQuery): Promise<Page<OwnBonus>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`b.id, b.month, s.points, s.amount, ${IS_SELF_APPROVED} AS is_self_approved`,
      from: sql`bonuses b JOIN bonus_shares s ON s.bonus_id = b.id`,
      where: allOf(
        sql`s.member_id = ${viewer.id} AND b.approved_by IS NOT NULL`,
        month && sql`b.month = ${month}`,
      ),
      orderBy: sql`b.month DESC`,
      window: windowOf(paging),
      present: (own: OwnBonus) => own,
    });
  }
}
