import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Day, shiftDay } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import type { StudioTime } from '../../platform/clock/clock';
import { query, sql, type Sql } from '../../platform/database/sql';
import {
  claimRuns,
  type Schedule,
  Scheduled,
  unclaimedRuns,
} from '../../platform/schedules/schedule';
import { type EventSubject, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { codeOf } from '../../records/registry/project-records';
import { IS_RUNNING } from '../projects/project-sql';

const REMINDERS = defineMessages('notice.reminder', {
  due: "{actor} reminds you of today's deadline for {record}",
  overdue: '{actor} reminds you that the deadline has passed for {record}',
});

const REMINDER_TIME = '08:00';

interface DueWork extends EventSubject {
  member_ids: string[];
}

const OPEN_WORK = {
  task: sql`SELECT 'task' AS kind, id, project_id, number, name, deadline,
              ARRAY(SELECT member_id FROM task_assignees WHERE task_id = tasks.id) AS member_ids
            FROM tasks WHERE deleted_at IS NULL AND parent_id IS NULL AND status NOT IN ('COMPLETED', 'CANCELLED')`,
  bug: sql`SELECT 'bug' AS kind, id, project_id, number, title AS name, deadline, ARRAY[member_id] AS member_ids
           FROM bugs WHERE deleted_at IS NULL AND status NOT IN ('RESOLVED', 'CANCELLED', 'BACKLOG')`,
};

/** `since` is the day of the last round, so a deadline that passed while no worker ran is told too. */
const REASONS = {
  due: {
    message: REMINDERS.due,
    deadlines: (today: Day): Sql => sql`w.deadline = ${today}`,
  },
  overdue: {
    message: REMINDERS.overdue,
    deadlines: (today: Day, since: Sql): Sql =>
      sql`w.deadline < ${today} AND w.deadline >= ${since}`,
  },
};

/** Each round is a commit of its own, which gives a person one notification for it in each project. */
const ROUNDS = new Map(
  Object.entries(OPEN_WORK).flatMap(([kind, openWork]) =>
    Object.entries(REASONS).map(
      ([name, reason]) => [[kind, name].join('-'), { openWork, ...reason }] as const,
    ),
  ),
);

/** Once each morning, tells assignees of the work that is due today, and of what is newly overdue. */
@Scheduled('reminders')
@Injectable()
export class ReminderSchedule implements Schedule {
  async dueKeys(manager: EntityManager, { today, time }: StudioTime): Promise<string[]> {
    if (time < REMINDER_TIME) return [];
    const runs = [...ROUNDS.keys()].map((key) => ({ key, date: today }));
    return (await unclaimedRuns(manager, runs)).map(({ key }) => key);
  }

  async run(tx: SystemTransaction, key: string, { today, time }: StudioTime): Promise<void> {
    if (time < REMINDER_TIME || (await claimRuns(tx, [{ key, date: today }])).length === 0) return;

    const { openWork, message, deadlines } = assertDefined(ROUNDS.get(key));
    const since = sql`coalesce(
      (SELECT max(date) FROM schedule_turns WHERE key = ${key} AND date < ${today}), ${shiftDay(today, -1)})`;
    const due = await query<DueWork>(
      tx.manager,
      sql`SELECT w.kind, w.id, w.project_id, w.name, ${codeOf(sql`w.number`)} AS prefix_code, w.member_ids
          FROM (${openWork}) w JOIN projects p ON p.id = w.project_id
          WHERE ${IS_RUNNING} AND ${deadlines(today, since)}`,
    );
    for (const { member_ids, ...subject } of due) {
      const unlogged = { ...loggedEvent('work.reminded', subject), consumers: [] };
      if (member_ids.some(Boolean))
        tx.emit(notifying(unlogged, { action: 'REMIND', message, to: member_ids }));
    }
  }
}
