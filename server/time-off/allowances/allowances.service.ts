import { Injectable } from '@nestjs/common';
import { quantityOf } from '../../contract/numbers';
import { assertActiveWorkers } from '../../people/members/active-members';
import type { Settings, UpdateSettings } from '../../people/settings/settings.dto';
import { reviseSettings } from '../../people/settings/studio-settings';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/http/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { lockTimeBook, readTimeBook } from '../time-book';
import { loadAllowances, reassessLeave } from '../time-requests/leave-ledgers';
import { ADJUSTMENTS } from './adjustment.presenter';
import { allowanceAdjusted } from './allowance.events';
import type { CreateLeaveAdjustment, LeaveAdjustment } from './allowances.dto';

/** The two ways in which allowances change. Both hand out the quota anew. */
@Injectable()
export class AllowancesService {
  /** Adjustments are never edited. A mistake is undone by another. */
  async adjust(work: Work, input: CreateLeaveAdjustment): Promise<LeaveAdjustment> {
    const { manager, actor } = work;
    const { member_id, year, days } = input;
    if (member_id === actor.id) throw conflict('Nobody adjusts their own allowance', 'member_id');
    if (days === 0) throw invalid('days', 'Days must not be 0');
    const book = await lockTimeBook(work);
    await assertActiveWorkers(manager, 'member_id', [member_id]);
    const loadAllowance = async (): Promise<number> =>
      (await loadAllowances(manager, book.settings, [member_id]))(member_id, year);
    const allowance = await loadAllowance();
    if (allowance + days < 0)
      throw conflict(`The allowance for ${year} is only ${quantityOf(allowance, 'day')}`, 'days');

    const row = { ...input, ...authorStamp(work) };
    await insertRows(manager, sql`leave_adjustments`, [row]);
    await reassessLeave(work, book, { memberIds: [member_id] });

    const adjustment = await ADJUSTMENTS.load(manager, row.id);
    work.emit(allowanceAdjusted(adjustment, await loadAllowance()));
    return adjustment;
  }

  async reviseSettings(work: Work, input: UpdateSettings): Promise<Settings> {
    await lockTimeBook(work);
    const changes = await reviseSettings(work, input);
    const book = await readTimeBook(work.manager, work.now);
    if ('day_off_per_year' in changes || 'day_off_per_month' in changes)
      await reassessLeave(work, book);
    return book.settings;
  }
}
