import { HttpStatus } from '@nestjs/common';
import { LOGGED_KINDS } from '../../contract/activity';
import type { EventType } from '../../contract/events';
import type { VersionedRecord } from '../../contract/realtime';
import type { TrashKind } from '../../contract/trash';
import { query, queryIds, type Sql, sql } from '../../platform/database/sql';
import { ApiError } from '../../platform/http/api-error';
import { pick } from '../../platform/records';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Push,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../../work/projects/project-access';
import { pushInProject } from '../../work/projects/project-pushes';

// What the restoring of every kind has in common.

/** Some deletions of one kind, in one project that is locked. */
export interface Restoring {
  work: Work;
  project: ProjectScope;
  deletionIds: string[];
}

/** Their versions rise past those that their deletions were pushed with. */
export function bringBackRows(work: Work, table: Sql, where: Sql): Promise<string[]> {
  return queryIds(
    work.manager,
    sql`UPDATE ${table} SET deleted_at = NULL, deletion_id = NULL, version = version + 1
        WHERE ${where} RETURNING id`,
  );
}

/** Exactly the rows that went with these deletions. */
export const bringBack = (
  { work, project, deletionIds }: Restoring,
  table: Sql,
): Promise<string[]> =>
  bringBackRows(work, table, sql`project_id = ${project.id} AND deletion_id = ANY(${deletionIds})`);

/** No hand-over reaches the trash, so open work is taken off them as it comes back. */
export const DEACTIVATED_IDS = sql`SELECT id FROM members WHERE status <> 'Active'`;

/** Its `data` is the entry of the trash that has to be restored too. */
export const heldBy = (
  holder: { id: string; kind: TrashKind; name: string },
  message: string,
): ApiError =>
  new ApiError(HttpStatus.CONFLICT, message, { data: pick(holder, ['id', 'kind', 'name']) });

/** Refuses while one of the records that `holderIds` selects is deleted, and names what to restore. */
export async function assertNotInTrash(work: Work, holders: Sql, holderIds: Sql): Promise<void> {
  const [holder] = await query<{ id: string; kind: TrashKind; name: string }>(
    work.manager,
    sql`SELECT trash.id, kind, trash.name FROM ${holders} holder JOIN trash USING (deletion_id)
        WHERE holder.id IN (${holderIds}) LIMIT 1`,
  );
  if (!holder) return;
  throw heldBy(
    holder,
    `It belongs to the ${LOGGED_KINDS[holder.kind]} ${holder.name}, which is in the trash. Restore that first.`,
  );
}

export function restoredEvent(
  type: `${string}.restored` & EventType,
  subject: EventSubject,
  pushes: Push[],
  notice: Partial<Notice> = {},
): DomainEvent {
  return notifying(loggedEvent(type, subject, ...pushes), {
    action: 'UPDATE',
    verb: 'restored',
    to: [],
    ...notice,
  });
}

type PlainKind = Exclude<TrashKind, 'project' | 'task' | 'bug' | 'document'>;

/** For a record that staff and clients see alike. */
export function recordRestored(
  kind: PlainKind,
  record: VersionedRecord & { project_id: string } & ({ name: string } | { content: string }),
  notice?: Partial<Notice>,
): DomainEvent {
  const { id, project_id } = record;
  const name = 'name' in record ? record.name : record.content;
  const type = kind === 'release-item' ? 'release_item.restored' : (`${kind}.restored` as const);
  const push = pushInProject(project_id, upsertOf(kind, record));
  return restoredEvent(type, { kind, id, project_id, name }, [push], notice);
}
