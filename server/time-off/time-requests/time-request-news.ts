import { monthOf } from '../../contract/dates';
import { calendarPath } from '../../contract/pages';
import { TIME_DECIDER_CODES } from '../../contract/people';
import { compareKeys } from '../../contract/text';
import { runsOf } from '../../contract/time-ranges';
import type { RequestType } from '../../contract/time-requests';
import type { WorkCalendar } from '../../contract/work-calendar';
import { idsHolding } from '../../people/decisions';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy, missingFrom } from '../../platform/utils/collections';
import type { TimeBook } from '../time-book';
import type { TimeRequest } from './time-request-views.dto';

const MOST_DATES_NAMED = 4;

const NOUNS: Record<RequestType, { article: string; noun: string }> = {
  DAY_OFF: { article: 'a', noun: 'day-off' },
  WFH: { article: 'a', noun: 'WFH' },
  TIME_OFF: { article: 'a', noun: 'time-off' },
  OT: { article: 'an', noun: 'overtime' },
};

/** "a day-off request for 03/03/2026", or with a possessive, "your day-off request for 03/03/2026". */
export function nameOf(type: RequestType, dates: string, possessive?: string): string {
  const { article, noun } = NOUNS[type];
  return `${possessive ?? article} ${noun} request for ${dates}`;
}

/** An event about one request, and how to tell of it. */
export interface News {
  event: DomainEvent;
  /** As the event left it. */
  request: TimeRequest;
  action: Notice['action'];
  verb: string;
  /** Deciders hear of it, though nothing waits for them. */
  concernsDeciders?: boolean;
}

/**
 * The member hears of what others do to their requests, and deciders of what now waits for them
 * or was approved and is gone.
 * What one write does to a member's requests is told once, with each type and its dates.
 */
export async function announce(work: Work, book: TimeBook, news: News[]): Promise<void> {
  const deciderIds = await idsHolding(work.manager, TIME_DECIDER_CODES);
  const stories = groupBy(news, ({ request, verb }) => `${request.member_id} ${verb}`);

  for (const story of stories.values()) {
    const { event, action, verb, request } = assertDefined(story[0]);
    const { member } = request;
    const all = story.map((each) => each.request).sort((a, b) => compareKeys(a.date, b.date));
    const concerning = new Set(
      story.filter((each) => each.concernsDeciders).map((each) => each.request),
    );
    const forDeciders = all.filter((each) =>
      action === 'DELETE' ? concerning.has(each) : each.status === 'PENDING',
    );

    const noticeOf = (requests: TimeRequest[], to: string[], possessive?: string): Notice[] => {
      const [first] = requests;
      if (!first) return [];
      const name = namesOf(requests, book.calendarOf(member.id), possessive);
      const url = calendarPath(monthOf(first.date), action === 'DELETE' ? undefined : first.id);
      return [{ action, verb, to, url, about: { ...event.subject, id: first.id, name } }];
    };
    const whose = work.actor.id === member.id ? undefined : `${member.name}'s`;
    work.emit(
      notifying(
        event,
        ...noticeOf(whose ? all : [], [member.id], 'your'),
        ...noticeOf(
          forDeciders,
          missingFrom([member.id], deciderIds),
          action === 'DELETE' ? `${whose ?? 'an'} approved` : whose,
        ),
      ),
      ...story.slice(1).map((each) => each.event),
    );
  }
}

function namesOf(requests: TimeRequest[], calendar: WorkCalendar, possessive?: string): string {
  return [...groupBy(requests, ({ type }) => type).values()]
    .map((ofType) => {
      const runs = runsOf(ofType, (day) => calendar.isWorkDay(day));
      const more = runs.length > MOST_DATES_NAMED ? ' and later days' : '';
      const dates = runs.slice(0, MOST_DATES_NAMED).join(', ') + more;
      return nameOf(assertDefined(ofType[0]).type, dates, possessive);
    })
    .join(' and ');
}
