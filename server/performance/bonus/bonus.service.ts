import { Injectable } from '@nestjs/common';
import { formatMonth } from '../../contract/dates';
import { formatMoney, sumOf } from '../../contract/numbers';
import { shareOut } from '../../contract/points';
import { assertActiveStaff } from '../../people/members/active-members';
import { lockRow, reviseRows } from '../../platform/database/rows';
import { insertRows, query, queryIds, queryOne, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/http/api-error';
import type { Edit } from '../../platform/http/edit-of';
import { assertExpected } from '../../platform/http/expected';
import { byId, pick } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { lockPoints } from '../points/posted-weeks';
import type { AdjustShare, Bonus, ProposeBonus } from './bonus.dto';
import { bonusApproved, bonusEvent, bonusProposed } from './bonus.events';
import { APPROVERS, BONUSES, pointsIn } from './bonus.presenter';

interface Adjustment {
  id: string;
  amount: number;
  reason: string | null;
}

const EDITABLE = sql`pool, changed_by, approved_by`;

const adjustmentsIn = ({ shares }: Bonus): Adjustment[] =>
  shares.filter(({ reason }) => reason).map((share) => pick(share, ['id', 'amount', 'reason']));

@Injectable()
export class BonusService {
  /** Proposing a month again takes its present points, and keeps the adjustments. */
  async propose(work: Work, input: ProposeBonus): Promise<Bonus> {
    const { month, pool } = input;
    const { id } = await queryOne<{ id: string }>(
      work.manager,
      sql`INSERT INTO bonuses (id, version, created_at, updated_at, month, pool)
          VALUES (gen_random_uuid(), 0, ${work.now}, ${work.now}, ${month}, ${pool})
          ON CONFLICT (month) DO UPDATE SET month = excluded.month RETURNING id`,
    );
    const before = await this.lockOpen(work, id, input);
    const bonus = await this.shareOut(work, { ...before, pool }, adjustmentsIn(before), 'pool');
    work.emit(bonusProposed(bonus, await queryIds(work.manager, sql`SELECT id FROM ${APPROVERS}`)));
    return bonus;
  }

  /** The others share what is left, so the total stays the pool. */
  async adjust(work: Work, id: string, input: AdjustShare): Promise<Bonus> {
    const { member_id, amount = null, reason } = input;
    const before = await this.lockOpen(work, id);
    if (member_id === work.actor.id) throw conflict('Nobody adjusts their own share', 'member_id');
    const held = before.shares.find((share) => share.id === member_id);
    assertExpected(
      { ...before, amount: held?.amount ?? null, reason: held?.reason ?? null },
      input,
    );
    if (amount !== null && !reason) throw invalid('reason', 'Reason is required');
    if (!held) await assertActiveStaff(work.manager, 'member_id', [member_id]);

    const others = adjustmentsIn(before).filter((share) => share.id !== member_id);
    const own = amount === null ? [] : [{ id: member_id, amount, reason: reason ?? null }];
    const bonus = await this.shareOut(work, before, [...others, ...own], 'amount');
    work.emit(bonusEvent('bonus.adjusted', bonus, { member_id, amount, reason: reason ?? null }));
    return bonus;
  }

  async approve(work: Work, id: string, edit: Edit): Promise<Bonus> {
    const { manager, actor } = work;
    await lockPoints(manager);
    const before = await this.lockOpen(work, id, edit);
    if (before.is_month_open)
      throw conflict(`The last week of ${formatMonth(before.month)} has yet to be posted`);
    if (before.needs_second_person && before.changed_by?.id === actor.id)
      throw conflict('You changed this bonus last, so another admin or an exec approves it');
    if (before.is_outdated)
      throw conflict("This month's points have changed. Propose the bonus again first.");
    await reviseRows(work, sql`bonuses`, EDITABLE, [{ id, columns: { approved_by: actor.id } }]);
    await query(
      manager,
      sql`UPDATE bonus_shares SET name = m.name, employee_code = m.employee_code
          FROM members m WHERE m.id = member_id AND bonus_id = ${id}`,
    );

    const bonus = await BONUSES.load(manager, id);
    work.emit(bonusApproved(bonus));
    return bonus;
  }

  private async lockOpen({ manager }: Work, id: string, edit: Edit = {}): Promise<Bonus> {
    await lockRow(manager, sql`bonuses`, id);
    const bonus = await BONUSES.load(manager, id);
    if (bonus.approved_by)
      throw conflict(
        `The bonus for ${formatMonth(bonus.month)} is approved, and can no longer change`,
      );
    assertExpected(bonus, edit);
    return bonus;
  }

  private async shareOut(
    work: Work,
    { id, month, pool }: Bonus,
    adjustments: Adjustment[],
    field: string,
  ): Promise<Bonus> {
    const { manager } = work;
    const earners = await query<{ id: string; points: number }>(
      manager,
      sql`SELECT member_id AS id, points FROM ${pointsIn(sql`${month}::text`)} ORDER BY points DESC, member_id`,
    );
    const adjusted = byId(adjustments);
    const sharing = earners.filter((earner) => !adjusted.has(earner.id));
    const rest = pool - sumOf(adjustments.map(({ amount }) => amount));
    if (rest < 0)
      throw invalid(field, `The adjusted shares would exceed the pool by ${formatMoney(-rest)}`);
    if (rest > 0 && sharing.length === 0)
      throw conflict(
        earners.length > 0
          ? `Nobody would be left to share ${formatMoney(rest)}`
          : `Nobody has points in ${formatMonth(month)}`,
        field,
      );

    const amounts = shareOut(
      rest,
      sharing.map(({ points }) => points),
    );
    const earned = byId(earners);
    const rows = [
      ...adjustments,
      ...sharing.map((earner, index) => ({ ...earner, amount: amounts[index] })),
    ].map((share) => ({
      ...share,
      bonus_id: id,
      member_id: share.id,
      points: earned.get(share.id)?.points ?? 0,
    }));
    await query(manager, sql`DELETE FROM bonus_shares WHERE bonus_id = ${id}`);
    await insertRows(manager, sql`bonus_shares`, rows);
    await reviseRows(work, sql`bonuses`, EDITABLE, [
      { id, columns: { pool, changed_by: work.actor.id } },
    ]);
    return BONUSES.load(manager, id);
  }
}
