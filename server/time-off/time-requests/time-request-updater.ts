import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isParentalLeave } from '../../contract/leave-types';
import { decidesTime, type Viewer } from '../../contract/people';
import { amountOf, needsApproval } from '../../contract/time-requests';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { type Decision, decisionIn } from '../../people/decisions';
import { reviseRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { checkEach, conflict, forbidden, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import {
  assertDefined,
  byId,
  changedFields,
  changesTo,
  idsOf,
  omit,
  plainOf,
  uniqueIds,
} from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { type LeaveDay, NO_PAY } from '../leave/leave-account';
import { reachOf } from '../leave/reach';
import { reassessLeave, takeTurns } from '../leave/reassess-leave';
import { lockTimeBook, readTimeBook, type TimeBook } from '../time-book';
import { assertMayCarryCertificate, certificateField } from './certificates';
import type { BulkTimeRequest, UpdateTimeRequest } from './time-request-inputs.dto';
import { announce } from './time-request-news';
import {
  type Asking,
  askingOf,
  assertDateAllowed,
  assertFits,
  assertMayAlter,
  losesTurn,
  neighboursOf,
} from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestRevised } from './time-request.events';
import { TIME_REQUESTS } from './time-request.presenter';
import { loadListed } from './time-requests.reader';

const EDITABLE = sql`date, time_range, time_off, ot_hours, leave_type, note, turn, status,
  moderated_by, moderated_at, rejected_reason, billable_days, insured_days, annual_days, keeps_pay`;

const PENDING_AGAIN = { status: 'PENDING', moderated_by: null, moderated_at: null };

interface Revision {
  before: TimeRequest;
  asking?: Asking;
  decision?: Decision;
  /** Null takes it away. */
  certificateUrl?: string | null;
}

/** Edits and decides. */
@Injectable()
export class TimeRequestUpdater {
  constructor(private readonly files: FileLinks) {}

  async update(work: Work, id: string, input: UpdateTimeRequest): Promise<TimeRequest> {
    const [request] = await this.updateMany(work, [{ ...input, id }]);
    return assertDefined(request);
  }

  async updateMany(work: Work, items: BulkTimeRequest[]): Promise<TimeRequest[]> {
    const { manager } = work;
    const ids = idsOf(items);
    await lockTimeBook(work);
    const requests = await loadListed(work, ids);
    const memberIds = uniqueIds([...requests.values()].map(({ member_id }) => member_id));
    const book = await readTimeBook(work, memberIds);
    const asked = checkEach(items, ({ id, ...input }) =>
      revisionOf(work, requests.get(id), plainOf(input), book),
    ).filter((revision) => revision.decision ?? isEdit(revision));
    const revisions = [...asked, ...(await restOfParentalLeave(manager, asked))];
    await assertAllFit(manager, revisions, book);

    await store(work, revisions, book);
    await this.files.replace(
      work,
      revisions.flatMap(({ before, certificateUrl }) =>
        certificateUrl === undefined ? [] : certificateField(before.id, certificateUrl),
      ),
    );
    const revisedIds = revisions.map(({ before }) => before.id);
    await reassessLeave(work, book, {
      memberIds: revisions.map(({ before }) => before.member_id),
      exceptIds: revisedIds,
      reaches: reachOf(
        revisions.flatMap(({ before, asking, decision }) =>
          asking || decision ? [before, asking ?? before] : [],
        ),
      ),
    });

    const saved = byId(await TIME_REQUESTS.loadAll(manager, uniqueIds([...ids, ...revisedIds])));
    const news = revisions.map((revision) =>
      timeRequestRevised(revision.before, assertDefined(saved.get(revision.before.id)), {
        isEdited: isEdit(revision),
        isDecided: !!revision.decision,
      }),
    );
    await announce(work, book, news);
    return ids.map((id) => assertDefined(saved.get(id)));
  }
}

const isEdit = ({ asking, certificateUrl }: Revision): boolean =>
  !!asking || certificateUrl !== undefined;

/** Maternity and paternity leave are decided once, for the whole range. */
async function restOfParentalLeave(
  manager: EntityManager,
  revisions: Revision[],
): Promise<Revision[]> {
  const keyOf = ({ batch_id, member_id, leave_type }: TimeRequest): string =>
    `${batch_id} ${member_id} ${leave_type}`;
  const decided = revisions.filter(
    ({ before, asking, decision }) => decision && !asking && isParentalLeave(before.leave_type),
  );
  if (decided.length === 0) return [];
  const decisions = new Map(decided.map(({ before, decision }) => [keyOf(before), decision]));
  const pending = await TIME_REQUESTS.where(
    manager,
    sql`r.status = 'PENDING' AND r.batch_id = ANY(${uniqueIds(decided.map(({ before }) => before.batch_id))})
      AND r.id <> ALL(${revisions.map(({ before }) => before.id)})`,
  );
  return pending
    .map((before) => ({ before, decision: decisions.get(keyOf(before)) }))
    .filter(({ decision }) => decision);
}

function revisionOf(
  work: Work,
  before: TimeRequest | undefined,
  { approve, certificate_url, ...input }: UpdateTimeRequest,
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
  // A certificate often comes afterwards, so it can be added late and takes no approval away.
  const certificateUrl =
    certificate_url === (before.certificate?.url ?? null) ? undefined : certificate_url;
  assertMayCarryCertificate((asking ?? before).leave_type, certificateUrl);
  if (decision || certificateUrl !== undefined) assertMonthOpen(book, before.date);
  assertExpected(before, input);
  return { before, asking, decision, certificateUrl };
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

function leaveOf(request: Asking): Pick<LeaveDay, 'date' | 'days' | 'leave_type'> | undefined {
  const { date, leave_type } = request;
  return leave_type ? { date, leave_type, days: amountOf(request) } : undefined;
}

async function store(work: Work, revisions: Revision[], { studio }: TimeBook): Promise<void> {
  const turns = await takeTurns(work, revisions.filter(({ asking }) => asking).length);
  const rows = revisions.map(({ before, asking, decision }) => {
    const [old, edited] = [leaveOf(before), asking && leaveOf(asking)];
    const columns = {
      ...asking,
      ...(asking && needsApproval(asking.type) && PENDING_AGAIN),
      ...(old && edited && losesTurn(old, edited, studio) && { turn: turns.shift() }),
      ...(edited && !isDeepStrictEqual(old, edited) && { keeps_pay: false }),
      ...decision,
      ...(decision?.status === 'REJECTED' && NO_PAY),
    };
    return { id: before.id, columns };
  });
  await reviseRows(work, sql`time_requests`, EDITABLE, rows);
}
