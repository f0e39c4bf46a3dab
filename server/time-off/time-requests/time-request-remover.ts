import { Injectable } from '@nestjs/common';
import { type Message, msg } from '../../contract/messages';
import { softDelete } from '../../platform/database/rows';
import { checkEach, notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import { leaveMonthsOf } from '../leave/affected-months';
import { reassessLeave } from './reassess-leave';
import type { ListedTimeRequest } from './time-request-inputs.dto';
import { emitRequestChanges } from './time-request-notices';
import type { TimeRequest } from './time-request-views.dto';
import { TimeRequestEntity } from './time-request.entity';
import { timeRequestDeleted } from './time-request.events';
import { assertMayAlter } from './time-request.policy';
import { lockRequests } from './time-requests.reader';

@Injectable()
export class TimeRequestRemover {
  async removeMany(tx: Transaction, items: ListedTimeRequest[]): Promise<void> {
    const { listed, memberIds, calendars } = await lockRequests(tx, idsOf(items));
    const requests = checkEach(items, ({ id }) => {
      const request = listed.get(id);
      if (!request) throw notFound(msg('Time request'));
      assertMayAlter(tx.actor, request, calendars);
      return request;
    });
    await softDelete(tx, TimeRequestEntity, { id: idsOf(requests) });
    await emitRequestChanges(tx, calendars, requests.map(timeRequestDeleted));
    await reassessLeave(tx, calendars, { memberIds, affects: leaveMonthsOf(requests) });
  }
}

/** For requests whose date is no longer valid. The caller reassesses leave. */
export async function cancelTimeRequests(
  tx: Transaction,
  calendars: Calendars,
  requests: TimeRequest[],
  message: Message,
): Promise<void> {
  if (requests.length === 0) return;
  await softDelete(tx, TimeRequestEntity, { id: idsOf(requests) });
  // Deciders are not told: one holiday may cancel many requests, and whoever added it saw the list.
  const changes = requests.map((request) => ({
    ...timeRequestDeleted(request),
    message,
    concernsDeciders: false,
  }));
  await emitRequestChanges(tx, calendars, changes);
}
