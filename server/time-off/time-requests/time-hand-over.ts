import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { FUTURE_REQUEST_NOUN } from '../../contract/employment';
import { defineMessages } from '../../contract/messages';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { Clock } from '../../platform/clock/clock';
import { sql, type Sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { loadCalendars, lockTimeOff } from '../calendars/calendars';
import { leaveMonthsOf } from '../leave/affected-months';
import { reassessLeave } from './reassess-leave';
import { cancelTimeRequests } from './time-request-remover';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from './time-request.presenter';

const { offboarded } = defineMessages('notice.timeRequest', {
  offboarded: '{actor} offboarded you, and so cancelled {record}',
});

/**
 * Drops a leaver's requests after their last day. Ending employment does so itself, so this finds only
 * those of someone who was deactivated in 0.1.0. Earlier ones, and payment requests, are still to be settled.
 */
@HandsOver()
@Injectable()
export class TimeHandOver implements HandOver {
  constructor(private readonly clock: Clock) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const lastDay = sql`coalesce(${lastDayOf(memberId)}, ${await this.clock.today(manager)})`;
    const count = await TIME_REQUESTS.count(manager, requestsAfter(memberId, lastDay));
    return [{ noun: FUTURE_REQUEST_NOUN, count, holders: [] }];
  }

  async run(tx: Transaction, { leaver: { id } }: Succession): Promise<void> {
    await lockTimeOff(tx);
    const requests = await TIME_REQUESTS.where(tx.manager, requestsAfter(id, lastDayOf(id)));
    if (requests.length === 0) return;
    const calendars = await loadCalendars(tx, [id]);
    await cancelTimeRequests(tx, calendars, requests, offboarded);
    await reassessLeave(tx, calendars, { memberIds: [id], affects: leaveMonthsOf(requests) });
  }
}

/** Null while they are employed without an end. */
const lastDayOf = (memberId: string): Sql =>
  sql`(SELECT end_date FROM employment_periods WHERE member_id = ${memberId} ORDER BY end_date DESC LIMIT 1)`;

const requestsAfter = (memberId: string, day: Sql): Sql =>
  sql`${IS_PENDING_OR_APPROVED} AND r.member_id = ${memberId} AND r.date > ${day}
      AND to_char(r.date, 'YYYY-MM') NOT IN (SELECT month FROM locked_months WHERE unlocked_at IS NULL)`;
