import type { EntityManager } from 'typeorm';
import { DECISION_MESSAGES } from '../contract/payments';
import type { ViewerRule } from '../contract/people';
import { Person, personWithId } from '../platform/access/person';
import { queryIds, type Sql, sql } from '../platform/database/sql';
import { conflict, forbidden, invalid } from '../platform/errors/api-error';
import { RecordView } from '../platform/http/common.dto';
import { NULLABLE, Output } from '../platform/http/fields/output-fields';
import type { Notice } from '../platform/unit-of-work/notice';
import type { Work } from '../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../platform/utils/collections';

// What time and payment requests have in common.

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

export interface Decision {
  status: string;
  moderated_by: string;
  moderated_at: Date;
  rejected_reason: string | null;
}

const isDecided = (status: string): boolean => status === 'APPROVED' || status === 'REJECTED';

interface Asked {
  status?: string;
  rejected_reason?: string | null;
}

/**
 * The decision that a PUT asks for, if any. A record sent back whole repeats its status, which is no
 * decision; but a decider who sends only that is deciding a second time. Nor is it one to send
 * PENDING with an edit, which has that effect anyway.
 */
export function decisionIn(
  { actor, now }: Work,
  request: DecidedRecord & { status: string },
  { status, rejected_reason }: Asked,
  { decides, hasEdits }: { decides: ViewerRule; hasEdits: boolean },
): Decision | undefined {
  const isOwn = request.member_id === actor.id;
  const isRepeated = status === request.status && (hasEdits || isOwn || !isDecided(status));
  if (!status || isRepeated || (hasEdits && status === 'PENDING')) return undefined;

  if (isOwn) throw conflict(DECISION_MESSAGES.own);
  if (!decides(actor)) throw forbidden('You cannot decide this request');
  if (isDecided(request.status)) {
    const by = request.moderator ? ` by ${request.moderator.name}` : '';
    throw conflict(`This request has already been ${request.status.toLowerCase()}${by}`);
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

export function wordsOfDecision({
  status,
}: {
  status: string;
}): Pick<Notice, 'action'> & { verb: string } {
  return status === 'APPROVED'
    ? { action: 'APPROVED', verb: 'approved' }
    : { action: 'REJECTED', verb: 'rejected' };
}

export function idsHolding(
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
