import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { yearOf } from '../../contract/dates';
import { usedInWeek } from '../../contract/leave-quota';
import { type Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { sql } from '../../platform/database/sql';
import { readTimeBook } from '../time-book';
import { emptyLedgerOf, loadAllowances } from './leave-ledgers';
import type { BalanceQuery } from './time-request-inputs.dto';
import { assertMayReadTimeOf } from './time-request-rules';
import type { Balance } from './time-request-views.dto';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';

@Injectable()
export class BalancesReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Pending requests count. */
  async get(
    viewer: Viewer,
    { member_id = viewer.id, date: asked, except_id }: BalanceQuery,
  ): Promise<Balance> {
    const { manager } = this.dataSource;
    await assertMayReadTimeOf(manager, viewer, member_id);
    const { settings, today } = await readTimeBook(manager, this.clock.now());
    const date = asked ?? today;
    const allowances = await loadAllowances(manager, settings, [member_id]);
    // A week may reach into the next year, or the last.
    const year = yearOf(date);
    const requests = (
      await TIME_REQUESTS.where(
        manager,
        sql`${IS_STANDING} AND r.member_id = ${member_id} AND r.date BETWEEN ${`${year - 1}-12-25`} AND ${`${year + 1}-01-07`}`,
      )
    ).filter(({ id }) => id !== except_id);

    const ledger = emptyLedgerOf(member_id, allowances, settings);
    for (const request of requests) ledger.record(request.date, request.billable_days ?? 0);
    const left = ledger.leftOn(date);
    return {
      ...left,
      day_off: Math.min(left.day_off_year, left.day_off_month),
      day_off_allowance: allowances(member_id, year),
      wfh: Math.max(0, settings.wfh_per_week - usedInWeek(requests, 'WFH', date)),
      time_off: Math.max(0, settings.time_off_per_week - usedInWeek(requests, 'TIME_OFF', date)),
    };
  }
}
