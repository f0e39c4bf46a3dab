import { yearOf } from '../../contract/dates';
import type { PreviewScope } from '../../people/dated-changes/dated-changes';
import { lockPeople } from '../../people/locks/people-lock';
import type { Push } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { type Calendars, loadCalendars, lockTimeOff } from '../calendars/calendars';
import type { LeaveAccount } from '../leave/leave-account';
import { loadLeaveAccounts } from '../time-requests/load-leave-accounts';
import type { TimeRequest } from '../time-requests/time-request-views.dto';

export interface LeaveState {
  calendars: Calendars;
  accounts: Map<string, LeaveAccount>;
}

/** What a write changed. Figures are worked out from it afterwards, when it no longer holds the lock. */
export interface DryRun {
  before: LeaveState;
  after: LeaveState;
  /** The requests that it added or reassessed, as it left them. */
  saved: TimeRequest[];
  cancelled: TimeRequest[];
}

async function loadLeaveState(
  tx: Transaction,
  { memberIds, from }: PreviewScope,
): Promise<LeaveState> {
  const calendars = await loadCalendars(tx, memberIds);
  const fromYear = memberIds
    ? undefined
    : yearOf(from && from < calendars.today ? from : calendars.today);
  return {
    calendars,
    accounts: await loadLeaveAccounts(tx.manager, calendars, { memberIds, fromYear }),
  };
}

/** The caller rolls it back. */
export async function recordDryRun(
  tx: Transaction,
  scope: PreviewScope,
  write: (tx: Transaction) => Promise<unknown>,
): Promise<DryRun> {
  if (scope.memberIds) await lockPeople(tx);
  await lockTimeOff(tx);
  const before = await loadLeaveState(tx, scope);

  const requests = {
    upsert: new Map<string, TimeRequest>(),
    delete: new Map<string, TimeRequest>(),
  };
  const push = (...pushes: Push[]): void => {
    for (const { change } of pushes)
      if (change.kind === 'time-request' && change.op !== 'refresh')
        requests[change.op].set(change.id, change.data as TimeRequest);
  };
  await write({
    ...tx,
    push,
    emit: (...events) => events.forEach(({ pushes }) => push(...pushes)),
  });

  const cancelled = [...requests.delete.values()];
  const saved = [...requests.upsert.values()].filter(({ id }) => !requests.delete.has(id));
  return { before, after: await loadLeaveState(tx, scope), saved, cancelled };
}
