import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { yearOf } from '../../contract/dates';
import { decidesTime, type Viewer } from '../../contract/people';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { Clock } from '../../platform/clock/clock';
import type { Page, PageWindow } from '../../platform/database/select-page';
import { allOf, contains, query, queryOne, sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { pageOf } from '../../platform/http/paging';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { loadCalendars } from '../calendars/calendars';
import type { LeaveAccount } from '../leave/leave-account';
import type { Employee } from '../payroll/payroll-line';
import { loadLeaveAccounts } from '../time-requests/load-leave-accounts';
import { assertMayReadTimeOf } from '../time-requests/time-request.policy';
import { IS_PENDING_OR_APPROVED } from '../time-requests/time-request.presenter';
import { balanceOf, breakdownOf } from './leave-balance';
import type { LeaveBalance, LeaveBalancesQuery, LeaveBalanceWorking } from './leave-balances.dto';

const EMPLOYEE_COLUMNS = sql`m.id, m.name, m.avatar, m.employee_code AS code`;

@Injectable()
export class LeaveBalancesReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async yearOr(asked: number | undefined): Promise<number> {
    return asked ?? yearOf(await this.clock.today(this.dataSource.manager));
  }

  /** Those who were employed in the year, or have leave in it. A member finds only themselves. */
  async list(
    viewer: Viewer,
    filter: LeaveBalancesQuery,
    window: PageWindow,
  ): Promise<Page<LeaveBalance>> {
    const year = await this.yearOr(filter.year);
    const [first, last] = [`${year}-01-01`, `${year}-12-31`];
    const isListed = allOf(
      !decidesTime(viewer) && sql`m.id = ${viewer.id}`,
      contains(sql`concat(m.name, ' ', m.employee_code)`, filter.name),
      sql`EXISTS (SELECT FROM employment_periods WHERE member_id = m.id
            AND daterange(start_date, end_date, '[]') && daterange(${first}, ${last}, '[]'))
        OR EXISTS (SELECT FROM time_requests r WHERE r.member_id = m.id AND r.type = 'DAY_OFF'
            AND r.date BETWEEN ${first} AND ${last} AND ${IS_PENDING_OR_APPROVED})`,
    );
    return inSnapshot(this.dataSource, async (manager) => {
      const listed = await query<Employee>(
        manager,
        sql`SELECT ${EMPLOYEE_COLUMNS} FROM members m WHERE ${isListed} ORDER BY ${BY_MEMBER_NAME}`,
      );
      const { data: members, total } = pageOf(listed, window);
      return { data: await this.read(manager, members, year, (balance) => balance), total };
    });
  }

  async get(viewer: Viewer, id: string, asked: number | undefined): Promise<LeaveBalanceWorking> {
    await assertMayReadTimeOf(this.dataSource.manager, viewer, id);
    const year = await this.yearOr(asked);
    return inSnapshot(this.dataSource, async (manager) => {
      const member = await queryOne<Employee>(
        manager,
        sql`SELECT ${EMPLOYEE_COLUMNS} FROM members m WHERE m.id = ${id}`,
      );
      return assertDefined((await this.read(manager, [member], year, breakdownOf))[0]);
    });
  }

  private async read<Result>(
    manager: EntityManager,
    members: Employee[],
    year: number,
    present: (balance: LeaveBalance, account: LeaveAccount) => Result,
  ): Promise<Result[]> {
    const memberIds = idsOf(members);
    const calendars = await loadCalendars({ manager, now: this.clock.now() }, memberIds);
    const accounts = await loadLeaveAccounts(manager, calendars, { memberIds, fromYear: year });
    return mapInTimeSlices(members, (member) => {
      const account = assertDefined(accounts.get(member.id));
      return present(balanceOf(member, account, year, calendars.today), account);
    });
  }
}
