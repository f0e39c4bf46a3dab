import { monthOf } from '../../contract/dates';
import { verbOf } from '../../contract/message-text';
import { asList, defineMessages, type Message, type Words } from '../../contract/messages';
import { calendarPath } from '../../contract/pages';
import { TIME_DECIDER_CODES } from '../../contract/people';
import { compareKeys } from '../../contract/text';
import { wordsOfRuns } from '../../contract/time-ranges';
import type { WorkCalendar } from '../../contract/work-calendar';
import { loadIdsWithJobRole } from '../../people/decisions/decisions';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy, missingFrom } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import type { TimeRequest } from './time-request-views.dto';

const MOST_DATES_NAMED = 4;

export const REQUEST_NAMES = defineMessages('timeRequest.name', {
  plain: `{type, select, OT {an} other {a}} {type, select, DAY_OFF {day-off} WFH {WFH} TIME_OFF {time-off} other {overtime}} request for {dates}`,
  approved: `an approved {type, select, DAY_OFF {day-off} WFH {WFH} TIME_OFF {time-off} other {overtime}} request for {dates}`,
  yours: `your {type, select, DAY_OFF {day-off} WFH {WFH} TIME_OFF {time-off} other {overtime}} request for {dates}`,
  theirs: `{member}'s {type, select, DAY_OFF {day-off} WFH {WFH} TIME_OFF {time-off} other {overtime}} request for {dates}`,
  theirsApproved: `{member}'s approved {type, select, DAY_OFF {day-off} WFH {WFH} TIME_OFF {time-off} other {overtime}} request for {dates}`,
  moreDates: '{dates} and later days',
});

type Wording = Exclude<keyof typeof REQUEST_NAMES, 'moreDates'>;

/** An event about one request, with its notice. */
export interface RequestChange {
  event: DomainEvent;
  /** As the event left it. */
  request: TimeRequest;
  action: Notice['action'];
  message: Message;
  /** Deciders are notified, though there is nothing to decide. */
  concernsDeciders?: boolean;
}

/**
 * Emits the events. A member is notified of what others do to their requests, and deciders of what is
 * pending or was approved and is deleted. Equal changes to one member's requests share one notice.
 */
export async function emitRequestChanges(
  tx: Transaction,
  calendars: Calendars,
  changes: RequestChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const deciderIds = await loadIdsWithJobRole(tx.manager, TIME_DECIDER_CODES);
  const groups = groupBy(
    changes,
    ({ request, message }) => `${request.member_id} ${verbOf(message)}`,
  );
  for (const group of groups.values()) {
    const { event, action, message, request } = assertDefined(group[0]);
    const { member } = request;
    const [isOwn, isDeletion] = [tx.actor.id === member.id, action === 'DELETE'];
    const byDate = group.toSorted((a, b) => compareKeys(a.request.date, b.request.date));
    const noticeOf = (listed: RequestChange[], to: string[], wording: Wording): Notice[] => {
      const requests = listed.map(({ request }) => request);
      const [first] = requests;
      if (!first) return [];
      const name = nameOf(requests, calendars.calendarOf(member.id), wording, member.name);
      const url = calendarPath(monthOf(first.date), isDeletion ? undefined : first.id);
      return [{ action, message, to, url, about: { ...event.subject, id: first.id, name } }];
    };
    const forDeciders = byDate.filter((each) =>
      isDeletion ? each.concernsDeciders : each.request.status === 'PENDING',
    );
    const [own, others] = isDeletion
      ? (['approved', 'theirsApproved'] as const)
      : (['plain', 'theirs'] as const);
    const notices = [
      ...noticeOf(isOwn ? [] : byDate, [member.id], 'yours'),
      ...noticeOf(forDeciders, missingFrom([member.id], deciderIds), isOwn ? own : others),
    ];
    tx.emit(notifying(event, ...notices), ...group.slice(1).map((each) => each.event));
  }
}

function nameOf(
  requests: TimeRequest[],
  calendar: WorkCalendar,
  wording: Wording,
  member: string,
): Words {
  const names = [...groupBy(requests, ({ type }) => type)].map(([type, ofType]) => {
    const runs = wordsOfRuns(ofType, (day) => calendar.isWorkDay(day));
    const listed = asList(runs.slice(0, MOST_DATES_NAMED), ', ');
    const dates =
      runs.length > MOST_DATES_NAMED ? REQUEST_NAMES.moreDates({ dates: listed }) : listed;
    return REQUEST_NAMES[wording]({ type, dates, member });
  });
  return asList(names);
}
