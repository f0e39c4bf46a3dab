import { Injectable } from '@nestjs/common';
import { removeRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { checkEach, notFound } from '../../platform/http/api-error';
import { idsOf } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { lockTimeBook, type TimeBook } from '../time-book';
import { reassessLeave } from './leave-ledgers';
import type { ListedTimeRequest } from './time-request-inputs.dto';
import { announce } from './time-request-news';
import { assertMayAlter } from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestDeleted } from './time-request.events';
import { TIME_REQUESTS, timeRequestVisibleTo } from './time-request.presenter';
import { loadListed } from './time-requests.reader';

@Injectable()
export class TimeRequestRemover {
  async remove(work: Work, id: string): Promise<void> {
    const book = await lockTimeBook(work);
    const request = await TIME_REQUESTS.load(work.manager, id, timeRequestVisibleTo(work.actor));
    assertMayAlter(work.actor, request, book);
    await removeTimeRequests(work, book, [request]);
  }

  async removeMany(work: Work, items: ListedTimeRequest[]): Promise<void> {
    const book = await lockTimeBook(work);
    const listed = await loadListed(work, idsOf(items));
    const requests = checkEach(items, ({ id }) => {
      const request = listed.get(id);
      if (!request) throw notFound('Time request');
      assertMayAlter(work.actor, request, book);
      return request;
    });
    await removeTimeRequests(work, book, requests);
  }
}

export async function removeTimeRequests(
  work: Work,
  book: TimeBook,
  requests: TimeRequest[],
  verb?: string,
): Promise<void> {
  await removeRows(work, sql`time_requests`, idsOf(requests));
  await announce(
    work,
    book,
    requests.map((request) => timeRequestDeleted(request, verb)),
  );
  await reassessLeave(work, book, { memberIds: requests.map(({ member_id }) => member_id) });
}
