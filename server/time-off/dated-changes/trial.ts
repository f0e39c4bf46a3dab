import { yearOf } from '../../contract/dates';
import type { PreviewScope } from '../../people/dated-changes/dated-changes';
import { lockPeople } from '../../people/people-lock';
import type { Push } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { type LeaveAccount, loadLeaveAccounts } from '../leave/leave-account';
import { lockTimeBook, readTimeBook, type TimeBook } from '../time-book';
import type { TimeRequest } from '../time-requests/time-request-views.dto';

export interface Facts {
  book: TimeBook;
  accounts: Map<string, LeaveAccount>;
}

/** What a write changed. Figures are worked out from it afterwards, when it no longer holds the lock. */
export interface Trial {
  before: Facts;
  after: Facts;
  /** The requests that it added or reassessed, as it left them. */
  saved: TimeRequest[];
  cancelled: TimeRequest[];
}

async function readFacts(work: Work, { memberIds, from }: PreviewScope): Promise<Facts> {
  const book = await readTimeBook(work, memberIds);
  const fromYear = memberIds ? undefined : yearOf(from && from < book.today ? from : book.today);
  return { book, accounts: await loadLeaveAccounts(work.manager, book, { memberIds, fromYear }) };
}

/** The caller rolls it back. */
export async function runTrial(
  work: Work,
  scope: PreviewScope,
  write: (work: Work) => Promise<unknown>,
): Promise<Trial> {
  if (scope.memberIds) await lockPeople(work);
  await lockTimeBook(work);
  const before = await readFacts(work, scope);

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
    ...work,
    push,
    emit: (...events) => events.forEach(({ pushes }) => push(...pushes)),
  });

  const cancelled = [...requests.delete.values()];
  const saved = [...requests.upsert.values()].filter(({ id }) => !requests.delete.has(id));
  return { before, after: await readFacts(work, scope), saved, cancelled };
}
