import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { Clock } from '../../platform/clock/clock';
import { queryValue, sql, type Sql } from '../../platform/database/sql';
import { deleteFrom } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { planChanged } from '../plans/plan.events';
import { AllocationEntity } from './allocation.entity';

/** Frees a leaver's weeks that have not begun. Their leads plan those hours anew. */
@HandsOver()
@Injectable()
export class AllocationHandOver implements HandOver {
  constructor(private readonly clock: Clock) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const future = await this.futureOf(manager, memberId);
    const count = await queryValue<number>(
      manager,
      sql`SELECT count(*) FROM allocations WHERE ${future}`,
    );
    return [{ noun: 'future allocation', count, holders: [] }];
  }

  async run(tx: Transaction, { leaver }: Succession): Promise<void> {
    await deleteFrom(tx, AllocationEntity, await this.futureOf(tx.manager, leaver.id));
    tx.push(planChanged());
  }

  private async futureOf(manager: EntityManager, memberId: string): Promise<Sql> {
    return sql`member_id = ${memberId} AND hours + tentative_hours > 0 AND week_time_id > ${await this.clock.today(manager)}`;
  }
}
