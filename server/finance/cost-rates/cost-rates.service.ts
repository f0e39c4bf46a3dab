import { Injectable } from '@nestjs/common';
import { asDay, defineMessages } from '../../contract/messages';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { assertHaveWorkedHere } from '../../people/members/active-members';
import { takeAdvisoryLockOn } from '../../platform/database/advisory-locks';
import { creationStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { loadCalendars } from '../../time-off/calendars/calendars';
import { CostRateEntity } from './cost-rate.entity';
import { costRateEvent } from './cost-rate.events';
import { CostRate, CreateCostRate, UpdateCostRate } from './cost-rates.dto';
import { COST_RATES, loadCostRates } from './cost-rates.reader';
import { type DatedRate, loadRepricedDays } from './repriced-days';

const ERRORS = defineMessages('costRate', {
  dateTaken: '{name} already has a rate from {day}',
});

@Injectable()
export class CostRatesService {
  /** Replaces a rate of the same date. */
  async create(tx: Transaction, input: CreateCostRate): Promise<CostRate> {
    await assertHaveWorkedHere(tx.manager, 'member_id', [input.member_id]);
    const rates = await lockRates(tx, input.member_id);
    const same = rates.find(({ effective_from }) => effective_from === input.effective_from);
    if (same) return this.update(tx, same.id, { rate: input.rate });

    await assertMovesNoLockedMonth(tx, input.member_id, rates, [...rates, input]);
    const row = { ...input, ...creationStamp(tx.now) };
    await insertOne(tx, CostRateEntity, row);
    const after = await COST_RATES.load(tx.manager, row.id);
    tx.emit(costRateEvent('created', { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateCostRate): Promise<CostRate> {
    const { before, others } = await lockRate(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    const taken = others.find(({ effective_from }) => effective_from === changes.effective_from);
    if (taken)
      throw conflict(
        ERRORS.dateTaken({ name: before.member.name, day: asDay(taken.effective_from) }),
        'effective_from',
      );

    await assertMovesNoLockedMonth(
      tx,
      before.member_id,
      [...others, before],
      [...others, { ...before, ...changes }],
    );
    await updateRecord(tx, CostRateEntity, id, changes);
    const after = await COST_RATES.load(tx.manager, id);
    tx.emit(costRateEvent('updated', { before, after }));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { before, others } = await lockRate(tx, id);
    await assertMovesNoLockedMonth(tx, before.member_id, [...others, before], others);
    await deleteFrom(tx, CostRateEntity, { id });
    tx.emit(costRateEvent('deleted', { before }));
  }
}

async function lockRates({ manager }: Transaction, memberId: string): Promise<CostRate[]> {
  await takeAdvisoryLockOn(manager, 'hours', memberId);
  return (await loadCostRates(manager, [memberId])).get(memberId) ?? [];
}

async function lockRate(
  tx: Transaction,
  id: string,
): Promise<{ before: CostRate; others: CostRate[] }> {
  const rates = await lockRates(tx, (await COST_RATES.load(tx.manager, id)).member_id);
  return {
    before: await COST_RATES.load(tx.manager, id),
    others: rates.filter((rate) => rate.id !== id),
  };
}

/** Hours that had no rate may still be given one. */
async function assertMovesNoLockedMonth(
  tx: Transaction,
  memberId: string,
  before: DatedRate[],
  after: DatedRate[],
): Promise<void> {
  const calendars = await loadCalendars(tx, []);
  for (const day of await loadRepricedDays(tx.manager, memberId, before, after))
    if (day.before !== null) assertMonthOpen(calendars, day.date, 'effective_from');
}
