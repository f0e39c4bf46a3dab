import type { EntityManager } from 'typeorm';
import { defineMessages } from '../../contract/messages';
import { DECISION_MESSAGES } from '../../contract/payments';
import type { ViewerRule } from '../../contract/people';
import { Person, personWithId } from '../../platform/access/person';
import { queryIds, type Sql, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import { RecordView } from '../../platform/http/common.dto';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';

// What time and payment requests have in common.

const ERRORS = defineMessages('decision', {
  notDecider: 'You cannot decide this request',
  alreadyDecided:
    'This request has already been {status, select, APPROVED {approved} other {rejected}}',
  alreadyDecidedBy:
    'This request has already been {status, select, APPROVED {approved} other {rejected}} by {name}',
});

export class DecidedRecord extends RecordView {
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.text(NULLABLE) note!: string | null;
  @Output.id(NULLABLE) moderated_by!: string | null;
  @Output.object(Person, NULLABLE) moderator!: Person | null;
  @Output.text(NULLABLE) rejected_reason!: string | null;
}

export const decidedColumnsOf = (table: Sql): Sql => sql`
  ${table}.id, ${table}.version, ${table}.created_at, ${table}.updated_at, ${table}.member_id,
  ${table}.note, ${table}.status, ${table}.moderated_by, ${table}.rejected_reason,
  ${personWithId(sql`${table}.member_id`)} AS member, ${personWithId(sql`${table}.moderated_by`)} AS moderator`;

export interface Decision<Status extends string> {
  status: Status;
  moderated_by: string;
  moderated_at: Date;
  rejected_reason: string | null;
}

const isDecided = (status: string): boolean => status === 'APPROVED' || status === 'REJECTED';

/**
 * The decision that a PUT asks for, if any. A client that sends the whole record back repeats its
 * status, and one that edits may send PENDING: neither is a decision. A decider who sends only the
 * status that it already has is deciding twice, and is refused.
 */
export function decisionIn<Status extends string>(
  { actor, now }: Transaction,
  request: DecidedRecord & { status: string },
  { status, rejected_reason }: { status?: Status; rejected_reason?: string | null },
  { decides, hasEdits }: { decides: ViewerRule; hasEdits: boolean },
): Decision<Status> | undefined {
  const isOwn = request.member_id === actor.id;
  const isRepeated = status === request.status && (hasEdits || isOwn || !isDecided(status));
  if (!status || isRepeated || (hasEdits && status === 'PENDING')) return undefined;

  if (isOwn) throw conflict(DECISION_MESSAGES.own);
  if (!decides(actor)) throw forbidden(ERRORS.notDecider);
  if (isDecided(request.status)) {
    const { status, moderator } = request;
    throw conflict(
      moderator
        ? ERRORS.alreadyDecidedBy({ status, name: moderator.name })
        : ERRORS.alreadyDecided({ status }),
    );
  }
  if (status === 'REJECTED' && !rejected_reason)
    throw invalid('rejected_reason', DECISION_MESSAGES.reasonRequired);
  return {
    status,
    moderated_by: actor.id,
    moderated_at: now,
    rejected_reason: status === 'REJECTED' ? assertDefined(rejected_reason) : null,
  };
}

export function loadIdsWithJobRole(
  manager: EntityManager,
  roleCodes: readonly string[],
): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT DISTINCT m.id FROM members m
      JOIN member_roles mr ON mr.member_id = m.id JOIN roles r ON r.id = mr.role_id
      WHERE m.type = 'Member' AND r.code = ANY(${roleCodes})`.prepared(),
  );
}
