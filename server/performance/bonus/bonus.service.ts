import { Injectable } from '@nestjs/common';
import { asMonth, msg } from '../../contract/messages';
import { assertActiveStaff } from '../../people/members/active-members';
import { creationStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { query, queryIds, queryOne, sql, type Sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, insertOne, update } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Edit } from '../../platform/http/edit-of';
import { assertExpected } from '../../platform/http/expected';
import { FIELD_MESSAGES } from '../../platform/errors/field.messages';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId, pick } from '../../platform/utils/collections';
import { lockPoints } from '../points/posted-weeks';
import { dividePool, dividePoolWithin, type Share } from './bonus-shares';
import { pointsIn } from './bonus-sql';
import type { AdjustShare, Bonus, ProposeBonus } from './bonus.dto';
import { BonusEntity, BonusShareEntity } from './bonus.entity';
import { bonusApproved, bonusEvent, bonusProposed } from './bonus.events';
import { BONUS_MESSAGES } from './bonus.messages';
import { APPROVERS, assertApprovable, hasApproverBesides, limitOfAuthor } from './bonus.policy';
import { BonusReader } from './bonus.reader';

const adjustmentsIn = ({ shares }: Bonus): Share[] =>
  shares.filter(({ reason }) => reason).map((share) => pick(share, ['id', 'amount', 'reason']));

@Injectable()
export class BonusService {
  constructor(private readonly reader: BonusReader) {}

  /**
   * Proposing a month again takes its present points and keeps the adjustments. If the second
   * approver has left since, only an adjustment of the proposer's own share is kept.
   */
  async propose(tx: Transaction, input: ProposeBonus): Promise<Bonus> {
    const { month, pool } = input;
    const [row] = await insertOne(
      tx,
      BonusEntity,
      { ...creationStamp(tx.now), version: 0, month, pool },
      { onConflict: { on: ['month'], update: ['month'] }, returning: ['id'] },
    );
    const before = await this.lockOpen(tx, assertDefined(row).id, input);
    const kept = adjustmentsIn(before).filter(
      (share) => !before.has_lost_second_person || share.id === tx.actor.id,
    );
    const afresh = { ...before, pool, has_lost_second_person: false };
    const bonus = await this.shareOut(tx, afresh, kept, 'pool');
    tx.emit(bonusProposed(bonus, await queryIds(tx.manager, sql`SELECT id FROM ${APPROVERS}`)));
    return bonus;
  }

  /** The others share what is left, so the total stays the pool. */
  async adjust(tx: Transaction, id: string, input: AdjustShare): Promise<Bonus> {
    const { member_id, amount = null, reason } = input;
    const before = await this.lockOpen(tx, id);
    if (member_id === tx.actor.id) throw conflict(BONUS_MESSAGES.ownShare, 'member_id');
    const current = before.shares.find((share) => share.id === member_id);
    assertExpected(
      { ...before, amount: current?.amount ?? null, reason: current?.reason ?? null },
      input,
    );
    if (amount !== null && !reason)
      throw invalid(
        'reason',
        FIELD_MESSAGES.required({ label: msg({ context: 'fieldName', template: 'Reason' }) }),
      );
    if (!current) await assertActiveStaff(tx.manager, 'member_id', [member_id]);

    const others = adjustmentsIn(before).filter((share) => share.id !== member_id);
    const own = amount === null ? [] : [{ id: member_id, amount, reason: reason ?? null }];
    const bonus = await this.shareOut(tx, before, [...others, ...own], 'amount');
    tx.emit(bonusEvent('bonus.adjusted', bonus, { member_id, amount, reason: reason ?? null }));
    return bonus;
  }

  async approve(tx: Transaction, id: string, edit: Edit): Promise<Bonus> {
    const { manager, actor } = tx;
    await lockPoints(manager);
    const before = await this.lockOpen(tx, id, edit);
    assertApprovable(before, actor.id);
    await updateRecord(tx, BonusEntity, id, { approved_by: actor.id });
    const ofMember = (column: Sql): Sql =>
      sql`(SELECT ${column} FROM members m WHERE m.id = member_id)`;
    const frozen = { name: ofMember(sql`m.name`), employee_code: ofMember(sql`m.employee_code`) };
    await update(tx, BonusShareEntity, { bonus_id: id }, frozen);

    const bonus = await this.reader.load(manager, id);
    tx.emit(bonusApproved(bonus));
    return bonus;
  }

  private async lockOpen({ manager }: Transaction, id: string, edit: Edit = {}): Promise<Bonus> {
    await lockRow(manager, BonusEntity, id);
    const bonus = await this.reader.load(manager, id);
    if (bonus.approved_by)
      throw conflict(BONUS_MESSAGES.alreadyApproved({ month: asMonth(bonus.month) }));
    assertExpected(bonus, edit);
    return bonus;
  }

  /** Returns the bonus with its new shares, as changed by the actor. */
  private async shareOut(
    tx: Transaction,
    { id, month, pool, has_lost_second_person }: Bonus,
    adjustments: Share[],
    field: string,
  ): Promise<Bonus> {
    const { manager, actor } = tx;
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
    const rows = shares.map(({ id: member_id, amount, reason }) => ({
      bonus_id: id,
      member_id,
      amount,
      reason,
      points: earned.get(member_id)?.points ?? 0,
    }));
    await deleteFrom(tx, BonusShareEntity, { bonus_id: id });
    await insertMany(tx, BonusShareEntity, rows);
    const had_second_person = has_second_person || has_lost_second_person;
    await updateRecord(tx, BonusEntity, id, { pool, changed_by: actor.id, had_second_person });
    return this.reader.load(manager, id);
  }
}
