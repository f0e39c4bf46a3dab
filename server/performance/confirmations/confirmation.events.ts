import { mondayOf } from '../../contract/dates';
import { asDay, defineMessages, type Message, type Words } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import { reportPath } from '../../contract/points';
import { compareKeys } from '../../contract/text';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { groupBy } from '../../platform/utils/collections';
import type { MissEntity } from '../../work/completions/miss.entity';
import { POINTS_CHANGED } from '../points/points.events';
import type { UnconfirmedShare } from './confirmations.dto';
import { idOf } from './share-decisions';

const CONFIRMATION_NOTICES = defineMessages('notice.confirmation', {
  confirmed: '{actor} confirmed your {record}',
  declined: '{actor} declined your {record}',
  takenBack: '{actor} took back the confirmation of your {record}',
});

const NAMES = defineMessages('confirmation', {
  hours: '{hours, plural, one {# hour} other {# hours}}',
  deadlines: '{deadlines, plural, one {# postponed deadline} other {# postponed deadlines}}',
  postponement: '{code}: {from} → {to}',
  noDeadline: 'none',
  hoursAndDeadlines:
    '{hours, plural, one {# hour} other {# hours}} and {deadlines, plural, one {# postponed deadline} other {# postponed deadlines}}',
});

const NOTICE_BY_EVENT = {
  'points.confirmed': { action: 'APPROVED', message: CONFIRMATION_NOTICES.confirmed },
  'points.declined': { action: 'REJECTED', message: CONFIRMATION_NOTICES.declined },
  'points.taken_back': { action: 'UPDATE', message: CONFIRMATION_NOTICES.takenBack },
} as const;

/** It names no work, since the member may have left its project by now. */
function nameOf(shares: UnconfirmedShare[]): Message {
  const hours = sumOf(shares.map((share) => share.hours - share.confirmed_hours));
  const deadlines = shares.filter(({ postponed_deadline }) => postponed_deadline).length;
  if (deadlines === 0) return NAMES.hours({ hours });
  return hours > 0 ? NAMES.hoursAndDeadlines({ hours, deadlines }) : NAMES.deadlines({ deadlines });
}

/** Such as "SHOP-4: 08/01/2027 → 12/01/2027". A waived miss is deleted, so only the log keeps it. */
function deadlinesOf(shares: UnconfirmedShare[], missesOf: Map<string, MissEntity[]>): Words[] {
  return shares.flatMap(({ id, prefix_code, deadline }) =>
    (missesOf.get(id) ?? []).map((miss) =>
      NAMES.postponement({
        code: prefix_code,
        from: asDay(miss.deadline),
        to: deadline ? asDay(deadline) : NAMES.noDeadline,
      }),
    ),
  );
}

/** One event for each member. `misses` are those that were waived or upheld. */
export function sharesDecided(
  type: keyof typeof NOTICE_BY_EVENT,
  shares: UnconfirmedShare[],
  misses: MissEntity[] = [],
): DomainEvent[] {
  const inOrder = misses.toSorted((a, b) => compareKeys(a.deadline, b.deadline));
  const missesOf = groupBy(inOrder, idOf);
  const field = type === 'points.confirmed' ? 'waived_deadlines' : 'upheld_deadlines';
  return [...groupBy(shares, ({ member }) => member.id)].map(([member_id, own]) => {
    const id = crypto.randomUUID();
    const subject = { kind: 'points', id, name: nameOf(own), project_id: null } as const;
    const work = own.map(({ prefix_code }) => prefix_code).join(', ');
    const deadlines = deadlinesOf(own, missesOf);
    const after = { member_id, work, ...(deadlines.length > 0 && { [field]: deadlines }) };
    const day = own.find(({ completed_on }) => completed_on)?.completed_on;
    return notifying(
      { ...loggedEvent(type, subject, POINTS_CHANGED), after },
      {
        ...NOTICE_BY_EVENT[type],
        to: [member_id],
        url: reportPath(member_id) + (day ? `?period=WEEK&date=${mondayOf(day)}` : ''),
      },
    );
  });
}
