import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { type ProjectScope } from '../../contract/projects';
import { TASK_MESSAGES } from '../../contract/tasks';
import { sql, hasRows } from '../../platform/database/sql';
import { invalid, conflict } from '../../platform/errors/api-error';
import { assertDefined } from '../../platform/utils/collections';
import { Bug } from '../bugs/bug-views.dto';
import { Task } from '../tasks/task-views.dto';

export interface Move<Moved extends Task | Bug = Task | Bug> {
  record: Moved;
  source: ProjectScope;
  target: ProjectScope;
  today: Day;
}

export const isBug = (record: Task | Bug): record is Bug => 'severity' in record;

const MESSAGES = defineMessages('move', {
  sameProject: 'It is in this project already',
  finished: 'A task that was completed in an earlier week stays in the project that did it',
  delivered: 'A task whose deliverable was shared with the client cannot move to another project',
});

export async function assertMovable(
  manager: EntityManager,
  { record, source, target, today }: Move,
): Promise<void> {
  if (source.id === target.id) throw invalid('project_id', MESSAGES.sameProject);
  if (isBug(record)) return;
  if (record.parent_id) throw conflict(TASK_MESSAGES.subtaskMoved);
  if (record.status === 'COMPLETED' && assertDefined(record.week_time_id) < mondayOf(today))
    throw conflict(MESSAGES.finished);
  // What one client was given, and said of it, is no business of another.
  const shared = sql`deliverables WHERE status <> 'SUBMITTED'
    AND task_id = ANY(${record.id}::uuid || ARRAY(SELECT id FROM tasks WHERE parent_id = ${record.id}))`;
  if (await hasRows(manager, shared)) throw conflict(MESSAGES.delivered);
}
