import { Injectable } from '@nestjs/common';
import { DECISION_MESSAGES } from '../../contract/payments';
import { decidesTime } from '../../contract/people';
import { compareKeys } from '../../contract/text';
import { needsApproval } from '../../contract/time-requests';
import { assertHaveWorkedHere } from '../../people/members/active-members';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, sql } from '../../platform/database/sql';
import { checkEach, conflict, forbidden } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, missingFrom, uniqueIds } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { NO_PAY } from '../leave/leave-account';
import { reachOf } from '../leave/reach';
import { reassessLeave, takeTurns } from '../leave/reassess-leave';
import { lockTimeBook, readTimeBook } from '../time-book';
import { assertMayCarryCertificate, certificateField } from './certificates';
import type { CreateTimeRequest, CreateTimeRequests } from './time-request-inputs.dto';
import { announce } from './time-request-news';
import {
  type Asking,
  askingOf,
  assertDateAllowed,
  assertFits,
  needsWorkDay,
  neighboursOf,
} from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestCreated } from './time-request.events';
import { TIME_REQUESTS } from './time-request.presenter';

@Injectable()
export class TimeRequestCreator {
  constructor(private readonly files: FileLinks) {}

  async create(work: Work, input: CreateTimeRequest): Promise<TimeRequest> {
    const [request] = await this.createAll(work, [input], { skipsDaysOff: false });
    return assertDefined(request);
  }

  /** Leaves out weekends and holidays, so that a range can be sent as it is. */
  createMany(work: Work, { items, approve }: CreateTimeRequests): Promise<TimeRequest[]> {
    return this.createAll(work, items, { skipsDaysOff: true, approves: approve });
  }

  private async createAll(
    work: Work,
    items: CreateTimeRequest[],
    { skipsDaysOff, approves = false }: { skipsDaysOff: boolean; approves?: boolean },
  ): Promise<TimeRequest[]> {
    const { manager, actor } = work;
    await lockTimeBook(work);
    const askings = checkEach(items, ({ certificate_url, ...item }) => {
      const asking = askingOf({ ...item, member_id: item.member_id ?? actor.id });
      assertMayCarryCertificate(asking.leave_type, certificate_url);
      return { ...asking, certificate_url };
    });
    const memberIds = uniqueIds(askings.map(({ member_id }) => member_id));
    await assertMayAskFor(work, memberIds);
    if (approves && memberIds.includes(actor.id)) throw conflict(DECISION_MESSAGES.own);

    const book = await readTimeBook(work, memberIds);
    const hasWorkDay = askings.some((asking) => !needsWorkDay(asking, book));
    const kept = askings.filter(
      (asking) => !(skipsDaysOff && hasWorkDay && needsWorkDay(asking, book)),
    );
    // These refusals name their date, which says more than an item's number would.
    const taken: Asking[] = await neighboursOf(manager, kept);
    for (const asking of kept) {
      assertDateAllowed(actor, asking, book);
      assertFits(
        asking,
        taken.filter(({ member_id }) => member_id === asking.member_id),
        book,
      );
      taken.push(asking);
    }

    const rows = await insert(work, kept, approves);
    const ids = idsOf(rows);
    await this.files.add(
      work,
      rows.map(({ id, certificate_url }) => certificateField(id, certificate_url)),
    );
    await reassessLeave(work, book, { memberIds, exceptIds: ids, reaches: reachOf(kept) });
    const requests = await TIME_REQUESTS.loadAll(manager, ids);
    await announce(
      work,
      book,
      requests.map((request) => timeRequestCreated(request, actor.id)),
    );
    return requests;
  }
}

async function assertMayAskFor({ manager, actor }: Work, memberIds: string[]): Promise<void> {
  const otherIds = missingFrom([actor.id], memberIds);
  if (otherIds.length > 0 && !decidesTime(actor))
    throw forbidden('Only HR can enter a request for someone else');
  await assertHaveWorkedHere(manager, 'member_id', otherIds);
}

/** A batch takes its quota in the order of its dates. */
async function insert<Asked extends Asking>(
  work: Work,
  askings: Asked[],
  approves: boolean,
): Promise<(Asked & { id: string })[]> {
  const approval = { status: 'APPROVED', moderated_by: work.actor.id, moderated_at: work.now };
  const batch_id = crypto.randomUUID();
  const byDate = askings.toSorted((a, b) => compareKeys(a.date, b.date));
  const turns = await takeTurns(work, byDate.length);
  const rows = byDate.map((asking, index) => ({
    ...asking,
    ...authorStamp(work),
    batch_id,
    turn: turns[index],
    ...NO_PAY,
    keeps_pay: false,
    status: needsApproval(asking.type) ? 'PENDING' : 'APPROVED',
    moderated_by: null,
    moderated_at: null,
    ...(approves && needsApproval(asking.type) && approval),
  }));
  await insertRows(work.manager, sql`time_requests`, rows);
  return rows;
}
