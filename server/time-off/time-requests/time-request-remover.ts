import { Injectable } from '@nestjs/common';
import { removeRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { checkEach, notFound } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, uniqueIds } from '../../platform/utils/collections';
import { reachOf } from '../leave/reach';
import { reassessLeave } from '../leave/reassess-leave';
import { lockTimeBook, readTimeBook, type TimeBook } from '../time-book';
import type { ListedTimeRequest } from './time-request-inputs.dto';
import { announce } from './time-request-news';
import { assertMayAlter } from './time-request-rules';
import type { TimeRequest } from './time-request-views.dto';
import { timeRequestCancelled, timeRequestDeleted } from './time-request.events';
import { loadListed } from './time-requests.reader';

@Injectable()
export class TimeRequestRemover {
  remove(work: Work, id: string): Promise<void> {
    return this.removeMany(work, [{ id }]);
  }

  async removeMany(work: Work, items: ListedTimeRequest[]): Promise<void> {
    await lockTimeBook(work);
    const listed = await loadListed(work, idsOf(items));
    const memberIds = uniqueIds([...listed.values()].map(({ member_id }) => member_id));
    const book = await readTimeBook(work, memberIds);
    const requests = checkEach(items, ({ id }) => {
      const request = listed.get(id);
      if (!request) throw notFound('Time request');
      assertMayAlter(work.actor, request, book);
      return request;
    });
    await removeRows(work, sql`time_requests`, idsOf(requests));
    await announce(work, book, requests.map(timeRequestDeleted));
    await reassessLeave(work, book, { memberIds, reaches: reachOf(requests) });
  }
}

/** For requests that have lost their day. The caller reassesses leave. */
export async function cancelTimeRequests(
  work: Work,
  book: TimeBook,
  requests: TimeRequest[],
  cause: string,
): Promise<void> {
  if (requests.length === 0) return;
  await removeRows(work, sql`time_requests`, idsOf(requests));
  await announce(
    work,
    book,
    requests.map((request) => timeRequestCancelled(request, cause)),
  );
}
