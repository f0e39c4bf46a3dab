import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import {
  type Day,
  dayIn,
  daysBetween,
  mondayOf,
  shiftDay,
  startOfDayIn,
} from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import { sumOf, toHundredths } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { Clock } from '../../platform/clock/clock';
import { RecordSource } from '../../platform/database/record-source';
import { lockRow } from '../../platform/database/rows';
import { hasRows, sql, Sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Push } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { PROJECT_LINK, visibleTo } from '../../work/projects/project-sql';
import { ProjectEntity } from '../../work/projects/project.entity';
import { loadLoggedRecord, workedRecordOf } from '../time-entries/logged-records';
import { MemberHours } from '../time-entries/member-hours';
import { TimeEntry, WorkedOn } from '../time-entries/time-entries.dto';
import { takesHoursOf } from '../timesheets/timesheet-sql';
import { assertMayLog } from '../timesheets/timesheet.policy';
import { TimerEntity } from './timer.entity';
import { StopTimer, Timer } from './timers.dto';

const ERRORS = defineMessages('timer', {
  ranTooLong: 'Your timer has run for more than {max} hours. Stop it, and say how long you worked.',
  pastRun:
    'This project takes no new hours from you, so the timer can log only the {hours} h that it ran, on its own days',
});

const HOUR_MS = 3_600_000;

type DayHours = Pick<TimeEntry, 'date' | 'hours'>;

/** One in a project that they have been taken out of names nothing, and can still be stopped. */
const timersOf = (viewer: Viewer): RecordSource<Timer> =>
  new RecordSource<Timer>({
    what: msg('Timer'),
    id: sql`t.id`,
    columns: sql`t.id, t.project_id, t.record_id, t.started_at, 
    CASE WHEN ${visibleTo(viewer)} THEN ${PROJECT_LINK} END AS project, CASE WHEN ${visibleTo(viewer)} THEN ${workedRecordOf(sql`t`)} END AS record`,
    from: sql`timers t JOIN projects p ON p.id = t.project_id`,
  });

const isOwn = (viewer: Viewer): Sql => sql`t.member_id = ${viewer.id} AND p.deleted_at IS NULL`;

const timerChanged = ({ id }: Viewer): Push => ({
  streams: [STREAMS.member(id)],
  change: refreshOf('timer'),
});

/** The hours of a run on each of the studio's dates. They add up to its whole length, rounded once. */
function hoursByDate(timeZone: string, start: Date, end: Date): DayHours[] {
  const hoursUntil = (instant: Date): number =>
    toHundredths((Math.min(Math.max(+instant, +start), +end) - +start) / HOUR_MS);
  return daysBetween(dayIn(timeZone, start), dayIn(timeZone, end)).map((date) => ({
    date,
    hours: toHundredths(
      hoursUntil(startOfDayIn(timeZone, shiftDay(date, 1))) -
        hoursUntil(startOfDayIn(timeZone, date)),
    ),
  }));
}

const takesHoursNow = (
  { manager, actor }: Transaction,
  projectId: string,
  today: Day,
): Promise<boolean> =>
  hasRows(
    manager,
    sql`projects p WHERE p.id = ${projectId} AND ${takesHoursOf(sql`${actor.id}`, sql`${mondayOf(today)}`)}`,
  );

@Injectable()
export class TimersService {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  /** None, or one. */
  list(viewer: Viewer, manager = this.manager): Promise<Timer[]> {
    return timersOf(viewer).where(manager, isOwn(viewer));
  }

  /** Stops and logs one that runs on other work. */
  async start(tx: Transaction, { project_id, record_id = null }: WorkedOn): Promise<Timer> {
    const { manager, actor } = tx;
    const earlierIds = (await this.list(actor, manager)).flatMap(
      ({ project }) => project?.id ?? [],
    );
    const projects = await this.access.lockAll(tx, [project_id, ...earlierIds]);
    const hours = await MemberHours.lock(tx);
    await assertMayLog(tx, assertDefined(projects.get(project_id)), hours.calendars.today);
    const [running] = await this.list(actor, manager);
    if (running?.project_id === project_id && running.record_id === record_id) return running;
    if (running) await this.stop(tx, running.id, {});

    await hours.placeOf({ project_id, date: hours.calendars.today });
    const logged_record = await loadLoggedRecord(manager, project_id, record_id);
    const timer = {
      id: crypto.randomUUID(),
      member_id: actor.id,
      project_id,
      record_id,
      logged_record,
      started_at: tx.now,
    };
    // One in a deleted project may be left.
    await deleteFrom(tx, TimerEntity, { member_id: actor.id });
    await insertOne(tx, TimerEntity, timer);
    tx.push(timerChanged(actor));
    return timersOf(actor).load(manager, timer.id);
  }

  /** Its time was worked, so it is logged even if the project has closed or let the member go since. A few seconds log nothing. */
  async stop(tx: Transaction, id: string, input: StopTimer): Promise<TimeEntry[]> {
    const { manager, actor } = tx;
    const { project_id, project } = await timersOf(actor).load(manager, id, isOwn(actor));
    await lockRow(manager, ProjectEntity, project_id);
    const hours = await MemberHours.lock(tx);
    const { started_at, ...work } = await this.take(tx, id);

    const days = await this.daysToLog(tx, started_at, input);
    if (!(await takesHoursNow(tx, project_id, hours.calendars.today)))
      await this.assertWithinRun(tx, started_at, days);

    const entries: TimeEntry[] = [];
    for (const day of days)
      if (day.hours > 0)
        entries.push(await hours.add({ ...work, ...day, project_id, note: input.note }));
    return project ? entries : [];
  }

  async discard(tx: Transaction, id: string): Promise<void> {
    await this.take(tx, id);
  }

  private async take(
    tx: Transaction,
    id: string,
  ): Promise<Pick<TimerEntity, 'record_id' | 'logged_record' | 'started_at'>> {
    const [timer] = await deleteFrom(
      tx,
      TimerEntity,
      { id, member_id: tx.actor.id },
      { returning: ['record_id', 'logged_record', 'started_at'] },
    );
    if (!timer) throw notFound(msg('Timer'));
    tx.push(timerChanged(tx.actor));
    return timer;
  }

  private async assertWithinRun(
    { manager, now }: Transaction,
    start: Date,
    days: DayHours[],
  ): Promise<void> {
    const run = hoursByDate(await this.clock.timeZone(manager), start, now);
    const hoursIn = (all: DayHours[]): number => sumOf(all.map(({ hours }) => hours));
    const isOnItsDays = days.every(({ date }) => run.some((day) => day.date === date));
    if (!isOnItsDays || hoursIn(days) > hoursIn(run))
      throw conflict(ERRORS.pastRun({ hours: hoursIn(run) }), 'hours');
  }

  private async daysToLog(
    { manager, now }: Transaction,
    start: Date,
    { hours, date }: StopTimer,
  ): Promise<DayHours[]> {
    const timeZone = await this.clock.timeZone(manager);
    if (hours) return [{ date: date ?? dayIn(timeZone, start), hours }];
    const ran = toHundredths((+now - +start) / HOUR_MS);
    if (ran > LIMITS.timerHours)
      throw conflict(ERRORS.ranTooLong({ max: LIMITS.timerHours }), 'hours');
    return date ? [{ date, hours: ran }] : hoursByDate(timeZone, start, now);
  }
}
