import type { EntityManager } from 'typeorm';
import { insertRows, isAmong, query, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/utils/collections';

export interface Assignment {
  id: string;
  member_ids: string[];
}

export async function addAssignees(manager: EntityManager, tasks: Assignment[]): Promise<void> {
  const rows = tasks.flatMap(({ id, member_ids }) =>
    member_ids.map((member_id, ordinal) => ({ task_id: id, member_id, ordinal })),
  );
  await insertRows(manager, sql`task_assignees`, rows);
}

export async function replaceAssignees(manager: EntityManager, tasks: Assignment[]): Promise<void> {
  if (tasks.length === 0) return;
  await query(
    manager,
    sql`DELETE FROM task_assignees WHERE ${isAmong(sql`task_id`, idsOf(tasks))}`.prepared(),
  );
  await addAssignees(manager, tasks);
}
