import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { type HandOver, HandsOver, type Succession } from '../../people/offboarding/hand-over';
import type { Holding } from '../../people/offboarding/offboarding.dto';
import { Clock } from '../../platform/clock/clock';
import { type Sql, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { lockTimeBook } from '../time-book';
import { removeTimeRequests } from './time-request-remover';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';

/** Drops a leaver's requests after today. Earlier ones, and payment requests, are still to be settled. */
@HandsOver()
@Injectable()
export class TimeHandOver implements HandOver {
  constructor(private readonly clock: Clock) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const count = await TIME_REQUESTS.count(
      manager,
      futureOf(memberId, await this.clock.today(manager)),
    );
    return [{ noun: 'future time request', count, holders: [] }];
  }

  async run(work: Work, { leaver }: Succession): Promise<void> {
    const book = await lockTimeBook(work);
    await removeTimeRequests(
      work,
      book,
      await TIME_REQUESTS.where(work.manager, futureOf(leaver.id, book.today)),
    );
  }
}

const futureOf = (memberId: string, today: Day): Sql =>
  sql`${IS_STANDING} AND r.member_id = ${memberId} AND r.date > ${today}
      AND to_char(r.date, 'YYYY-MM') NOT IN (SELECT month FROM locked_months)`;
