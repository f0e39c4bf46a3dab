import { asDay, defineMessages } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { assertDefined, pick } from '../../platform/utils/collections';
import { moneyChanged } from '../charges/money.events';
import { Statement } from './statements.dto';

const { numbered, drafted } = defineMessages('statement', {
  numbered: 'No. {number}, up to {day}',
  drafted: 'up to {day}',
});

const NOTICES = defineMessages('notice.statement', {
  sent: '{actor} sent you the statement {record}',
  voided: '{actor} voided the statement {record}',
});

export type StatementEvent =
  'created' | 'updated' | 'deleted' | 'sent' | 'paid' | 'unpaid' | 'voided';

const snapshotOf = (statement: Statement): Snapshot => ({
  ...pick(statement, [
    'status',
    'end_date',
    'exchange_rate',
    'paid_date',
    'reason',
    'bill_to',
    'note',
  ]),
  total: { amount: statement.total, currency: statement.currency },
});

/** Sheets and entries show which statement holds them. */
export const heldHoursChanged = (projectId: string): Push => ({
  streams: [STREAMS.project(projectId)],
  change: refreshOf('timesheet'),
});

/** `clientIds` are those whom it was sent to. */
export function statementEvent(
  what: StatementEvent,
  states: States<Statement>,
  clientIds: readonly string[] = [],
): DomainEvent {
  const { id, project_id, number, end_date } = assertDefined(states.after ?? states.before);
  const day = asDay(end_date);
  const subject = {
    kind: 'statement',
    id,
    name: number === null ? drafted({ day }) : numbered({ number, day }),
    project_id,
  } as const;
  const event = {
    ...loggedEvent(
      `statement.${what}`,
      subject,
      moneyChanged(project_id),
      heldHoursChanged(project_id),
    ),
    ...snapshotsOf(states, snapshotOf),
  };
  if (number === null) return event;

  event.pushes.push({ streams: clientIds.map(STREAMS.member), change: refreshOf('money') });
  return what === 'sent' || what === 'voided'
    ? notifying(event, { action: 'UPDATE', message: NOTICES[what], to: clientIds })
    : event;
}
