import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { monthOf } from '../../contract/dates';
import { decidesTime, type Viewer } from '../../contract/people';
import { amountOf, needsApproval } from '../../contract/time-requests';
import { reviseRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { checkEach, conflict, forbidden, invalid, notFound } from '../../platform/http/api-error';
import { assertExpected } from '../../platform/http/expected';
import {
  byId,
  changedFields,
  changesTo,
  idsOf,
  known,
  omit,
  plainOf,
} from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { type Decision, decisionIn } from '../../people/decisions';
import { assertMonthOpen, lockTimeBook, type TimeBook } from '../time-book';
import { reassessLeave, takeTurns } from './leave-ledgers';
import type { BulkTimeRequest, UpdateTimeRequest } from './time-request-inputs.dto';
import { announce } from './time-request-news';
import {
  type Asking,
  askingOf,
  assertDateAllowed,
  assertFits,
  assertMayAlter,
  neighboursOf,
} from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestRevised } from './time-request.events';
import { TIME_REQUESTS } from './time-request.presenter';
import { loadListed } from './time-requests.reader';

const EDITABLE = sql`date, time_range, time_off, ot_hours, leave_type, note, turn, status,
  moderated_by, moderated_at, rejected_reason, billable_days`;

const PENDING_AGAIN = { status: 'PENDING', moderated_by: null, moderated_at: null };

interface Revision {
  before: TimeRequest;
  asking?: Asking;
  decision?: Decision;
}

/** Edits and decides. */
@Injectable()
export class TimeRequestUpdater {
  async update(work: Work, id: string, input: UpdateTimeRequest): Promise<TimeRequest> {
    const [request] = await this.updateMany(work, [{ ...input, id }]);
    return known(request);
  }

  async updateMany(work: Work, items: BulkTimeRequest[]): Promise<TimeRequest[]> {
    const { manager } = work;
    const ids = idsOf(items);
    const book = await lockTimeBook(work);
    const requests = await loadListed(work, ids);

    const revisions = checkEach(items, ({ id, ...input }) =>
      revisionOf(work, requests.get(id), plainOf(input), book),
    ).filter(({ asking, decision }) => asking ?? decision);
    await assertAllFit(manager, revisions, book);
    await store(work, revisions);
    const revisedIds = revisions.map(({ before }) => before.id);
    await reassessLeave(work, book, {
      memberIds: revisions.map(({ before }) => before.member_id),
      exceptIds: revisedIds,
    });

    const saved = await TIME_REQUESTS.loadAll(manager, ids);
    const savedById = byId(saved);
    const news = revisions.map(({ before, asking, decision }) =>
      timeRequestRevised(before, known(savedById.get(before.id)), {
        isEdited: !!asking,
        isDecided: !!decision,
      }),
    );
    await announce(work, book, news);
    return saved;
  }
}

function revisionOf(
  work: Work,
  before: TimeRequest | undefined,
  { approve, ...input }: UpdateTimeRequest,
  book: TimeBook,
): Revision {
  const { actor } = work;
  if (!before) throw notFound('Time request');
  // Before anything is compared: a comparison would tell a colleague what the hidden fields hold.
  if (before.member_id !== actor.id && !decidesTime(actor))
    throw forbidden("Only HR can change or decide someone else's request");

  const asking = editIn(actor, before, input, book);
  // An edit takes the approval away, and `approve` gives it anew.
  const approvesEdit = approve && asking && needsApproval(before.type);
  const decision = decisionIn(
    work,
    approvesEdit ? { ...before, status: 'PENDING' } : before,
    approvesEdit ? { status: 'APPROVED' } : input,
    { decides: decidesTime, hasEdits: !!asking },
  );
  if (decision) assertMonthOpen(book, before.date);
  assertExpected(before, input);
  return { before, asking, decision };
}

function editIn(
  actor: Viewer,
  before: TimeRequest,
  input: UpdateTimeRequest,
  book: TimeBook,
): Asking | undefined {
  const sent = changesTo(
    before,
    omit(input, ['expected', 'status', 'rejected_reason']) as Partial<Asking>,
  );
  if (sent.type)
    throw invalid('type', "A request's type cannot be changed. Delete it and send another.");
  if (sent.member_id) throw invalid('member_id', 'A request cannot be given to someone else');
  const asking = askingOf({ ...before, ...sent });
  const changed = changedFields<Asking>(before, asking);
  if (changed.length === 0) return undefined;

  const isCancellingAfternoon =
    changed.join() === 'time_range' &&
    before.type === 'WFH' &&
    before.time_range === 'FULL_DAY' &&
    asking.time_range === 'MORNING';
  assertMayAlter(actor, before, book, { isCancellingAfternoon });
  if (before.status === 'REJECTED')
    throw conflict('A rejected request cannot be changed. Send a new one.');
  if (!isCancellingAfternoon) assertDateAllowed(actor, asking, book, before);
  return asking;
}

async function assertAllFit(
  manager: EntityManager,
  revisions: Revision[],
  book: TimeBook,
): Promise<void> {
  const edits = revisions.flatMap(({ before, asking }) =>
    asking ? { before, after: { ...asking, id: before.id } } : [],
  );
  if (edits.length === 0) return;
  const standing = byId([
    ...(await neighboursOf(
      manager,
      edits.map(({ after }) => after),
    )),
    ...edits.map(({ after }) => after),
  ]);
  for (const { before, after } of edits) {
    const others = [...standing.values()].filter(
      ({ id, member_id }) => member_id === after.member_id && id !== after.id,
    );
    assertFits(after, others, book, before);
  }
}

/** Leave that now asks for other quota goes to the end of the line, so that it takes nobody's place. */
function losesTurn({ before, asking }: Revision): boolean {
  if (!asking) return false;
  const startsToDraw = before.leave_type === 'Unpaid' && asking.leave_type !== 'Unpaid';
  return (
    startsToDraw ||
    monthOf(asking.date) !== monthOf(before.date) ||
    amountOf(asking) > amountOf(before)
  );
}

async function store(work: Work, revisions: Revision[]): Promise<void> {
  const turns = await takeTurns(work, revisions.filter(losesTurn).length);
  const rows = revisions.map((revision) => {
    const { before, asking, decision } = revision;
    const columns = {
      ...asking,
      ...(asking && needsApproval(asking.type) && PENDING_AGAIN),
      ...(losesTurn(revision) && { turn: turns.shift() }),
      ...decision,
      ...(decision?.status === 'REJECTED' && { billable_days: 0 }),
    };
    return { id: before.id, columns };
  });
  await reviseRows(work, sql`time_requests`, EDITABLE, rows);
}
