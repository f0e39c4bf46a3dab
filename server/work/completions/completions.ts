import type { EntityManager } from 'typeorm';
import { type Day, dayIn, mondayOf } from '../../contract/dates';
import { loadSettings } from '../../people/settings/studio-settings';
import type { Abridged } from '../../platform/database/rich-record-source';
import { query, sql } from '../../platform/database/sql';
import { idsOf, uniqueIds } from '../../platform/records';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import type { Bug } from '../bugs/bug-views.dto';
import type { Task } from '../tasks/task-views.dto';
import { losesStanding, noteFormerProgress, type Standing } from './former-progress';

// Points and reports go by how work stood when it was first completed, which later edits would hide.

/** What tasks and bugs have in common. */
export interface Progress {
  id: string;
  isDone: boolean;
  /** Nothing is due in the backlog. */
  dueDate: Day | null;
  hours: number;
  memberIds: string[];
  standing: Standing;
}

export const progressOfTask = (task: Abridged<Task>): Progress => ({
  id: task.id,
  isDone: task.status === 'COMPLETED',
  dueDate: task.status === 'BACKLOG' ? null : task.deadline,
  hours: task.estimate_hour ?? task.total_subtasks_est,
  // A sub-task earns through its parent.
  memberIds: task.parent_id ? [] : task.member_ids,
  standing: {
    deadline: task.deadline,
    latest_deadline: task.latest_deadline,
    finished_at: task.completed_at,
    finished_by: null,
  },
});

export const progressOfBug = (bug: Abridged<Bug>): Progress => ({
  id: bug.id,
  isDone: bug.status === 'RESOLVED',
  dueDate: bug.status === 'BACKLOG' ? null : bug.deadline,
  hours: bug.estimate_hour,
  memberIds: uniqueIds([bug.member_id]),
  standing: {
    deadline: bug.deadline,
    latest_deadline: null,
    finished_at: bug.resolved_at,
    finished_by: bug.resolved_by,
  },
});

interface ProgressChange {
  before?: Progress;
  after: Progress;
}

type Today = () => Promise<Day>;

/** Most writes neither finish anything nor move a deadline, and then this costs no statement. */
export async function recordProgress(work: SystemWork, changes: ProgressChange[]): Promise<void> {
  const { manager, now } = work;
  // Not worked out in SQL: PostgreSQL lacks some of the zones that Node.js knows, and misreads others.
  const today = async (): Promise<Day> => dayIn((await loadSettings(manager)).time_zone, now);

  await noteFormerProgress(
    work,
    changes.flatMap(({ before, after }) =>
      before && losesStanding(before.standing, after.standing)
        ? { record_id: before.id, ...before.standing }
        : [],
    ),
  );
  await noteMissedDeadlines(manager, changes, today);
  await dropMistakenCompletions(manager, changes, today);
  await noteCompletions(manager, changes, today);
}

async function noteMissedDeadlines(
  manager: EntityManager,
  changes: ProgressChange[],
  today: Today,
): Promise<void> {
  const moved = changes.flatMap(({ before, after }) =>
    before?.dueDate && !before.isDone && before.dueDate !== after.dueDate
      ? { record_id: before.id, deadline: before.dueDate }
      : [],
  );
  if (moved.length === 0) return;
  await query(
    manager,
    sql`INSERT INTO missed_deadlines
        SELECT * FROM jsonb_populate_recordset(NULL::missed_deadlines, ${JSON.stringify(moved)})
        WHERE deadline < ${await today()} ON CONFLICT DO NOTHING`.prepared(),
  );
}

/**
 * A tick that is taken back within its week was a mistake. After that, the week has been counted.
 * Work that was late stays so, though its deadline may have moved while it was done.
 */
async function dropMistakenCompletions(
  manager: EntityManager,
  changes: ProgressChange[],
  today: Today,
): Promise<void> {
  const reopened = changes
    .filter(({ before, after }) => before?.isDone && !after.isDone)
    .map(({ after }) => after);
  if (reopened.length === 0) return;
  const dueAgain = reopened.filter(({ dueDate }) => dueDate);
  await query(
    manager,
    sql`WITH dropped AS (
          DELETE FROM completions
          WHERE record_id = ANY(${idsOf(reopened)}) AND day >= ${mondayOf(await today())}
          RETURNING record_id, day, due_date
        )
        INSERT INTO missed_deadlines (record_id, deadline)
        SELECT record_id, due_date FROM dropped
        WHERE due_date < day AND record_id = ANY(${idsOf(dueAgain)})
        ON CONFLICT DO NOTHING`.prepared(),
  );
}

async function noteCompletions(
  manager: EntityManager,
  changes: ProgressChange[],
  today: Today,
): Promise<void> {
  const shares = changes
    .filter(({ before, after }) => after.isDone && !before?.isDone)
    .flatMap(({ after: { id, memberIds, hours, dueDate } }) =>
      memberIds.map((member_id) => ({
        record_id: id,
        member_id,
        hours: hours / memberIds.length,
        due_date: dueDate,
      })),
    );
  if (shares.length === 0) return;
  await query(
    manager,
    sql`INSERT INTO completions (record_id, member_id, hours, day, due_date)
        SELECT record_id, member_id, hours, ${await today()}, least(missed.deadline, due_date)
        FROM jsonb_populate_recordset(NULL::completions, ${JSON.stringify(shares)}) AS share
          LEFT JOIN missed_deadlines missed USING (record_id)
        WHERE NOT EXISTS (SELECT FROM completions WHERE record_id = share.record_id)`.prepared(),
  );
}
