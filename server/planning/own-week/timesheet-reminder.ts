import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { mondayOf, shiftWeek } from '../../contract/dates';
import { asWeek, defineMessages } from '../../contract/messages';
import { timesheetPath } from '../../contract/pages';
import type { StudioTime } from '../../platform/clock/clock';
import { queryIds, sql } from '../../platform/database/sql';
import {
  claimRuns,
  type Schedule,
  Scheduled,
  unclaimedRuns,
} from '../../platform/schedules/schedule';
import { ScheduleRunEntity } from '../../platform/schedules/schedule-run.entity';
import { loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { dueSheets } from './due-sheets';

const { reminder } = defineMessages('notice.timesheet', {
  reminder: '{actor} reminds you to submit your hours for {record}',
});

const KEY = 'timesheets';
const REMINDER_TIME = '09:00';

/** The week to remind of: the last one, from Monday morning. Later days catch up, if no worker ran. */
function runDueAt({ today, time }: StudioTime): ScheduleRunEntity[] {
  const monday = mondayOf(today);
  return today === monday && time < REMINDER_TIME
    ? []
    : [{ key: KEY, date: shiftWeek(monday, -1) }];
}

@Scheduled('timesheet-reminders')
@Injectable()
export class TimesheetReminder implements Schedule {
  async dueKeys(manager: EntityManager, now: StudioTime): Promise<string[]> {
    return (await unclaimedRuns(manager, runDueAt(now))).map(({ key }) => key);
  }

  async run(tx: SystemTransaction, _key: string, now: StudioTime): Promise<void> {
    for (const { date: week } of await claimRuns(tx, runDueAt(now))) {
      const memberIds = await queryIds(
        tx.manager,
        sql`SELECT DISTINCT member_id AS id FROM ${dueSheets(week)} AS due WHERE week_time_id = ${week}`,
      );
      for (const id of memberIds) {
        const subject = { kind: 'timesheet', id, name: asWeek(week), project_id: null } as const;
        const unlogged = { ...loggedEvent('hours.reminded', subject), consumers: [] };
        tx.emit(
          notifying(unlogged, {
            action: 'REMIND',
            message: reminder,
            to: [id],
            url: timesheetPath(week),
          }),
        );
      }
    }
  }
}
