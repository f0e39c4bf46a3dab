import { Injectable } from '@nestjs/common';
import { formatMonth } from '../../contract/dates';
import { assertActiveStaff } from '../../people/members/active-members';
import { lockRow, reviseRows } from '../../platform/database/rows';
import { insertRows, query, queryIds, queryOne, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Edit } from '../../platform/http/edit-of';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { byId, pick } from '../../platform/utils/collections';
import { lockPoints } from '../points/posted-weeks';
import { assertApprovable } from './bonus-approval';
import { dividePool, dividePoolWithin, type Share } from './bonus-shares';
import { APPROVERS, hasApproverBesides, limitOfAuthor, pointsIn } from './bonus-sql';
import type { AdjustShare, Bonus, ProposeBonus } from './bonus.dto';
import { bonusApproved, bonusEvent, bonusProposed } from './bonus.events';
import { BonusReader } from './bonus.reader';

const EDITABLE = sql`pool, changed_by, had_second_person, approved_by`;

const adjustmentsIn = ({ shares }: Bonus): Share[] =>
  shares.filter(({ reason }) => reason).map((share) => pick(share, ['id', 'amount', 'reason']));

@Injectable()
export class BonusService {
  constructor(private readonly reader: BonusReader) {}

  /**
   * Proposing a month again takes its present points, and keeps the adjustments. But those that the
   * author left for a second person to approve go with that person.
   */
  async propose(work: Work, input: ProposeBonus): Promise<Bonus> {
    const { month, pool } = input;
    const { id } = await queryOne<{ id: string }>(
      work.manager,
      sql`INSERT INTO bonuses (id, version, created_at, updated_at, month, pool)
          VALUES (gen_random_uuid(), 0, ${work.now}, ${work.now}, ${month}, ${pool})
          ON CONFLICT (month) DO UPDATE SET month = excluded.month RETURNING id`,
    );
    const before = await this.lockOpen(work, id, input);
    const kept = adjustmentsIn(before).filter(
      (share) => !before.has_lost_second_person || share.id === work.actor.id,
    );
    const afresh = { ...before, pool, has_lost_second_person: false };
    const bonus = await this.shareOut(work, afresh, kept, 'pool');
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
    assertApprovable(before, actor.id);
    await reviseRows(work, sql`bonuses`, EDITABLE, [{ id, columns: { approved_by: actor.id } }]);
    await query(
      manager,
      sql`UPDATE bonus_shares SET name = m.name, employee_code = m.employee_code
          FROM members m WHERE m.id = member_id AND bonus_id = ${id}`,
    );

    const bonus = await this.reader.load(manager, id);
    work.emit(bonusApproved(bonus));
    return bonus;
  }

  private async lockOpen({ manager }: Work, id: string, edit: Edit = {}): Promise<Bonus> {
    await lockRow(manager, sql`bonuses`, id);
    const bonus = await this.reader.load(manager, id);
    if (bonus.approved_by)
      throw conflict(
        `The bonus for ${formatMonth(bonus.month)} is approved, and can no longer change`,
      );
    assertExpected(bonus, edit);
    return bonus;
  }

  /** Returns the bonus with its new shares, as changed by the actor. */
  private async shareOut(
    work: Work,
    { id, month, pool, has_lost_second_person }: Bonus,
    adjustments: Share[],
    field: string,
  ): Promise<Bonus> {
    const { manager, actor } = work;
    const [authorId, inMonth] = [sql`${actor.id}::uuid`, sql`${month}::text`];
    const earners = await query<{ id: string; points: number }>(
      manager,
      sql`SELECT member_id AS id, points FROM ${pointsIn(inMonth)} ORDER BY points DESC, member_id`,
    );
    const { has_second_person, author_limit } = await queryOne<{
      has_second_person: boolean;
      author_limit: number;
    }>(
      manager,
      sql`SELECT ${hasApproverBesides(authorId)} AS has_second_person,
            ${limitOfAuthor(authorId, inMonth, sql`${pool}::numeric`)} AS author_limit`,
    );
    const division = { month, pool, earners, adjustments, field };
    const shares = has_second_person
      ? dividePool(division)
      : dividePoolWithin(division, actor.id, author_limit);

    const earned = byId(earners);
    const rows = shares.map((share) => ({
      ...share,
      bonus_id: id,
      member_id: share.id,
      points: earned.get(share.id)?.points ?? 0,
    }));
    await query(manager, sql`DELETE FROM bonus_shares WHERE bonus_id = ${id}`);
    await insertRows(manager, sql`bonus_shares`, rows);
    const had_second_person = has_second_person || has_lost_second_person;
    await reviseRows(work, sql`bonuses`, EDITABLE, [
      { id, columns: { pool, changed_by: actor.id, had_second_person } },
    ]);
    return this.reader.load(manager, id);
  }
}
