import { Injectable } from '@nestjs/common';
import { quantityOf } from '../../contract/numbers';
import { assertHaveWorkedHere } from '../../people/members/active-members';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { loadLeaveAccounts } from '../leave/leave-account';
import { LeaveLedger } from '../leave/leave-ledger';
import { reachFrom } from '../leave/reach';
import { reassessLeave } from '../leave/reassess-leave';
import { lockTimeBook, readTimeBook } from '../time-book';
import { ADJUSTMENTS } from './adjustment.presenter';
import { allowanceAdjusted } from './allowance.events';
import type { CreateLeaveAdjustment, LeaveAdjustment } from './allowances.dto';

@Injectable()
export class AllowancesService {
  /** Adjustments are never edited. A mistake is undone by another. */
  async adjust(work: Work, input: CreateLeaveAdjustment): Promise<LeaveAdjustment> {
    const { manager, actor } = work;
    const { member_id, year, days } = input;
    if (member_id === actor.id) throw conflict('Nobody adjusts their own allowance', 'member_id');
    if (days === 0) throw invalid('days', 'Days must not be 0');
    await lockTimeBook(work);
    await assertHaveWorkedHere(manager, 'member_id', [member_id]);

    const memberIds = [member_id];
    const book = await readTimeBook(work, memberIds);
    const account = assertDefined(
      (await loadLeaveAccounts(manager, book, { memberIds })).get(member_id),
    );
    const { entitled, carried, adjusted } = LeaveLedger.of(account).annualLeave(year, book.today);
    const allowance = entitled + carried + adjusted;
    if (days < 0 && allowance + days < 0)
      throw conflict(`The allowance for ${year} is only ${quantityOf(allowance, 'day')}`, 'days');

    const row = { ...input, ...authorStamp(work) };
    await insertRows(manager, sql`leave_adjustments`, [row]);
    await reassessLeave(work, book, { memberIds, reaches: reachFrom(`${year}-01-01`) });
    const adjustment = await ADJUSTMENTS.load(manager, row.id);
    work.emit(allowanceAdjusted(adjustment, allowance + days));
    return adjustment;
  }
}
