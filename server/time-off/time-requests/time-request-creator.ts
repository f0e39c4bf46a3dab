import { Injectable } from '@nestjs/common';
import { DECISION_MESSAGES } from '../../contract/payments';
import { compareKeys } from '../../contract/text';
import { needsApproval } from '../../contract/time-requests';
import { authorStamp } from '../../platform/database/record.entity';
import { insertMany } from '../../platform/database/writes';
import { checkEach, conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, uniqueIds } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { loadCalendars, lockTimeOff } from '../calendars/calendars';
import { leaveMonthsOf } from '../leave/affected-months';
import { nextQuotaPositions, reassessLeave } from './reassess-leave';
import type { CreateTimeRequest, CreateTimeRequests } from './time-request-inputs.dto';
import {
  assertDateAllowed,
  assertFits,
  assertMayCarryCertificate,
  certificateField,
  isOnNonWorkDay,
  loadSameWeekRequests,
  type RequestFields,
  requestFieldsOf,
} from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { TimeRequestEntity } from './time-request.entity';
import { emitCreated } from './time-request.events';
import { assertMayAskFor } from './time-request.policy';

@Injectable()
export class TimeRequestCreator {
  constructor(private readonly files: FileLinks) {}

  async create(tx: Transaction, input: CreateTimeRequest): Promise<TimeRequest> {
    const [request] = await this.createMany(tx, { items: [input] });
    return assertDefined(request);
  }

  /** Skips weekends and holidays, so that a range can be sent as it is. If it has only those, it is refused. */
  async createMany(
    tx: Transaction,
    { items, approve = false }: CreateTimeRequests,
  ): Promise<TimeRequest[]> {
    const { manager, actor } = tx;
    await lockTimeOff(tx);
    const requested = checkEach(items, ({ certificate_url, ...item }) => {
      const fields = requestFieldsOf({ ...item, member_id: item.member_id ?? actor.id });
      assertMayCarryCertificate(fields.leave_type, certificate_url);
      return { ...fields, certificate_url };
    });
    const memberIds = uniqueIds(requested.map(({ member_id }) => member_id));
    await assertMayAskFor(tx, memberIds);
    if (approve && memberIds.includes(actor.id)) throw conflict(DECISION_MESSAGES.own);

    const calendars = await loadCalendars(tx, memberIds);
    const onWorkDays = requested.filter((fields) => !isOnNonWorkDay(fields, calendars));
    const kept = onWorkDays.length > 0 ? onWorkDays : requested;
    // These refusals name their date, which says more than an item's number would.
    const taken: RequestFields[] = await loadSameWeekRequests(manager, kept);
    for (const fields of kept) {
      assertDateAllowed(actor, fields, calendars);
      const others = taken.filter(({ member_id }) => member_id === fields.member_id);
      assertFits(fields, others, calendars);
      taken.push(fields);
    }

    const ids = await this.insert(tx, kept, approve);
    const affects = leaveMonthsOf(kept);
    await reassessLeave(tx, calendars, { memberIds, exceptIds: ids, affects });
    return emitCreated(tx, calendars, ids);
  }

  /** A batch takes its quota in the order of its dates. */
  private async insert(
    tx: Transaction,
    items: (RequestFields & Pick<CreateTimeRequest, 'certificate_url'>)[],
    approves: boolean,
  ): Promise<string[]> {
    const approval = {
      status: 'APPROVED',
      moderated_by: tx.actor.id,
      moderated_at: tx.now,
    } as const;
    const batch_id = crypto.randomUUID();
    const byDate = items.toSorted((a, b) => compareKeys(a.date, b.date));
    const positions = await nextQuotaPositions(tx, byDate.length);
    const rows = byDate.map(({ certificate_url, ...fields }, index) => ({
      ...fields,
      ...authorStamp(tx),
      batch_id,
      quota_order: positions[index],
      status: needsApproval(fields.type) ? ('PENDING' as const) : approval.status,
      ...(approves && needsApproval(fields.type) && approval),
    }));
    await insertMany(tx, TimeRequestEntity, rows);
    const certificates = rows.map(({ id }, index) =>
      certificateField(id, byDate[index]?.certificate_url),
    );
    await this.files.add(tx, certificates);
    return idsOf(rows);
  }
}
