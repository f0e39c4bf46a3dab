import type { EntityManager } from 'typeorm';
import { EXEC_CODES, isStaff, type Viewer } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { type ChangeKind, refreshOf, STREAMS } from '../../contract/realtime';
import { queryIds, type Sql, sql } from '../../platform/database/sql';
import type { Push } from '../../platform/unit-of-work/domain-event';
import { missingFrom } from '../../platform/utils/collections';

/** A condition on a record and one member of staff. Admins and execs pass every one. */
export type StaffRule = (memberId: Sql) => Sql;

export function holdsFor(viewer: Viewer, rule: StaffRule): Sql {
  if (overseesAllProjects(viewer)) return sql`TRUE`;
  return isStaff(viewer) ? sql`((${rule(sql`${viewer.id}::uuid`)}) IS TRUE)` : sql`FALSE`;
}

// Conditions on the member `viewer`.

export const IS_EXEC = sql`viewer.id IN (
  SELECT mr.member_id FROM member_roles mr JOIN roles r ON r.id = mr.role_id WHERE r.code = ANY(${EXEC_CODES}))`;

export const OVERSEES = sql`(viewer.is_admin OR ${IS_EXEC})`;

export const IS_STAFF_WHO_SIGNS_IN = sql`viewer.type = 'Member' AND viewer.status = 'Active' AND viewer.password_hash IS NOT NULL`;

/** Everyone for whom a rule holds. `record` is a FROM with its WHERE. */
export function audienceOf(
  manager: EntityManager,
  record: Sql,
  rule: StaffRule,
): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT viewer.id FROM members viewer
        WHERE viewer.type = 'Member' AND viewer.status = 'Active'
          AND EXISTS (SELECT FROM ${record} AND (${OVERSEES} OR (${rule(sql`viewer.id`)})))`,
  );
}

/** Pushed to each member: no shared stream has just these people, and each sees the record differently. */
export const refreshFor = (memberIds: string[], kind: ChangeKind, id?: string): Push => ({
  streams: memberIds.map(STREAMS.member),
  change: refreshOf(kind, id),
});

/** Who could see a record before a write, and who can after it. */
export interface Audiences {
  before: string[];
  after: string[];
}

/** Those who gain or lose access also refresh their notifications, which follow the record's visibility. */
export function refreshesAround(
  kind: ChangeKind,
  id: string,
  { before, after }: Audiences,
): Push[] {
  const isNew = before.length === 0;
  const changed = isNew ? [] : [...missingFrom(before, after), ...missingFrom(after, before)];
  return [refreshFor([...before, ...after], kind, id), refreshFor(changed, 'notification')];
}
