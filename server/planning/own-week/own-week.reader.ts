import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import {
  type Day,
  daysBetween,
  mondayOf,
  monthOf,
  shiftDay,
  shiftWeek,
} from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import { parseCode } from '../../contract/record-codes';
import { compareKeys } from '../../contract/text';
import { rowKeyOf } from '../../contract/timesheets';
import { studioDays } from '../../people/employment/employment-sql';
import { Clock } from '../../platform/clock/clock';
import { nameOrder, query, sql, Sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { groupBy, idsOf, omit } from '../../platform/utils/collections';
import { codeOf } from '../../records/registry/project-records';
import { type Calendars, loadCalendars } from '../../time-off/calendars/calendars';
import { HOURS_PER_ASSIGNEE } from '../../work/completions/share-sql';
import { visibleTo } from '../../work/projects/project-sql';
import { capacityOn } from '../weeks/capacity-sql';
import { WorkedRecord } from '../time-entries/time-entries.dto';
import { TIME_ENTRIES } from '../time-entries/time-entry.presenter';
import { closingStatement, takesHoursOf } from '../timesheets/timesheet-sql';
import { loadOwnSheets } from '../timesheets/timesheets.reader';
import { isBillableWeek } from '../weeks/extended-weeks';
import { dueSheets } from './due-sheets';
import { type OfferedWork, offersFor } from './offers';
import { DueWeek, OwnWeek, OwnWeekQuery, WeekDay, WeekProject, WeekRow } from './own-week.dto';

/** Someone with more work than this in one week adds the rest by hand. */
const MOST_OFFERED_ROWS = 50;

type AssignedWork = OfferedWork & { record: WorkedRecord; is_begun: boolean };

async function loadDays(
  manager: EntityManager,
  memberId: string,
  week: Day,
  calendars: Calendars,
): Promise<WeekDay[]> {
  const days = await query<Pick<WeekDay, 'date' | 'capacity' | 'holiday'>>(
    manager,
    sql`SELECT shown.date, ${capacityOn(sql`${memberId}`, studioDays(sql`shown.date`))} AS capacity,
          (SELECT name FROM holidays WHERE date = shown.date AND deleted_at IS NULL LIMIT 1) AS holiday
        FROM unnest(${daysBetween(week, shiftDay(week, 6))}::date[]) AS shown (date) ORDER BY 1`,
  );
  const calendar = calendars.calendarOf(memberId);
  return days.map((day) => ({
    ...day,
    leave_hours: toHundredths(calendar.hoursOn(day.date) - day.capacity),
    takes_hours:
      week <= calendars.today &&
      calendar.isEmployedOn(day.date) &&
      !calendars.lockedMonths.has(monthOf(day.date)),
  }));
}

function loadProjects(
  manager: EntityManager,
  viewer: Viewer,
  week: Day,
  loggedIds: string[],
): Promise<(WeekProject & { is_asking: boolean })[]> {
  const allocated = sql`coalesce((SELECT hours FROM allocations
    WHERE (project_id, week_time_id, member_id) = (p.id, ${week}, ${viewer.id})), 0)`;
  const takesHours = takesHoursOf(sql`${viewer.id}`, sql`${week}`);
  return query(
    manager,
    sql`SELECT p.id, p.name, p.logo, ${allocated} AS allocated_hours, ${takesHours} AS takes_hours, p.tracks_time AS is_asking,
          ${isBillableWeek(sql`${week}`)} AS starts_billable,
          ${closingStatement(sql`${viewer.id}`, sql`${week}`)} ->> 'end_date' AS closed_until
        FROM projects p WHERE ${visibleTo(viewer)} AND (p.id = ANY(${loggedIds}) OR (p.tracks_time AND ${takesHours}))
        ORDER BY ${nameOrder(sql`p.name`)}, p.id`,
  );
}

/** The member's tasks of the week, and the bugs that they resolved in it or have in hand. */
function loadAssignedWork(
  manager: EntityManager,
  memberId: string,
  week: Day,
  projectIds: string[],
  timeZone: string,
): Promise<AssignedWork[]> {
  const dayOf = (instant: Sql): Sql => sql`(${instant} AT TIME ZONE ${timeZone})::date`;
  const isInWeek = (day: Sql): Sql => sql`${day} BETWEEN ${week} AND ${shiftDay(week, 6)}`;
  const completedOn = dayOf(sql`t.completed_at`);
  return query<AssignedWork>(
    manager,
    sql`SELECT w.project_id, w.id AS record_id, w.is_begun, w.done_on,
          w.hours - (SELECT coalesce(sum(hours), 0) FROM time_entries WHERE record_id = w.id AND member_id = ${memberId}) AS hours,
          json_build_object('id', w.id, 'kind', w.kind, 'prefix_code', ${codeOf(sql`w.number`)}, 'name', w.name, 'is_gone', false) AS record
        FROM (
          SELECT 'task' AS kind, t.id, t.project_id, t.number, t.name, ${HOURS_PER_ASSIGNEE} AS hours,
            t.status NOT IN ('TO_DO', 'PENDING') AS is_begun, ${completedOn} AS done_on
          FROM tasks t JOIN task_assignees a ON a.task_id = t.id AND a.member_id = ${memberId}
          WHERE t.project_id = ANY(${projectIds}) AND t.deleted_at IS NULL AND t.parent_id IS NULL
            AND t.status NOT IN ('BACKLOG', 'CANCELLED') AND (${week} = ANY(t.planned_weeks) OR ${isInWeek(completedOn)})
          UNION ALL
          SELECT 'bug', id, project_id, number, title, estimate_hour, status <> 'TO_DO', ${dayOf(sql`resolved_at`)} FROM bugs
          WHERE member_id = ${memberId} AND project_id = ANY(${projectIds}) AND deleted_at IS NULL
            AND status NOT IN ('BACKLOG', 'CANCELLED') AND ${isInWeek(sql`coalesce(${dayOf(sql`resolved_at`)}, deadline)`)}
        ) AS w JOIN projects p ON p.id = w.project_id
        WHERE w.done_on IS NULL OR w.done_on >= ${week}
        ORDER BY w.is_begun DESC, w.number, w.id LIMIT ${MOST_OFFERED_ROWS}`,
  );
}

/** Each once: a project's own row, and then its tasks and bugs by number. */
function rowsOf(projects: WeekProject[], listed: WeekRow[]): WeekRow[] {
  const numberOf = ({ record }: WeekRow): number =>
    parseCode(record?.prefix_code ?? '')?.number ?? 0;
  const rows = new Map(
    listed.map(({ project_id, record }) => [
      rowKeyOf({ project_id, record_id: record?.id }),
      { project_id, record },
    ]),
  );
  const byProject = groupBy([...rows.values()], ({ project_id }) => project_id);
  return projects.flatMap(({ id }) => {
    const own = byProject.get(id);
    if (!own) return [];
    return [
      { project_id: id, record: null },
      ...own.filter(({ record }) => record).sort((a, b) => numberOf(a) - numberOf(b)),
    ];
  });
}

@Injectable()
export class OwnWeekReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  get(viewer: Viewer, asked: OwnWeekQuery): Promise<OwnWeek> {
    return inSnapshot(this.dataSource, async (manager) => {
      const calendars = await loadCalendars({ manager, now: this.clock.now() }, [viewer.id]);
      const week = asked.week_time_id ?? mondayOf(calendars.today);
      const sheets = await loadOwnSheets(manager, viewer, week);
      const entries = await TIME_ENTRIES.where(
        manager,
        sql`e.timesheet_id = ANY(${idsOf(sheets)})`,
      );
      const days = await loadDays(manager, viewer.id, week, calendars);
      const projects = await loadProjects(
        manager,
        viewer,
        week,
        sheets.map(({ project_id }) => project_id),
      );

      // A sheet that has been submitted, even if it came back, is its member's own account.
      const asking = projects.filter(
        ({ id, is_asking, takes_hours, closed_until }) =>
          is_asking &&
          takes_hours &&
          !closed_until &&
          !sheets.some(({ project_id, status }) => project_id === id && status !== 'OPEN'),
      );
      const work = await loadAssignedWork(
        manager,
        viewer.id,
        week,
        idsOf(asking),
        await this.clock.timeZone(manager),
      );
      const planned = asking
        .filter(({ allocated_hours }) => allocated_hours > 0)
        .map(({ id }) => ({ project_id: id, record: null }));
      const begun = work
        .filter(({ is_begun }) => is_begun)
        .map((each) => omit(each, ['record', 'is_begun']));
      return {
        week_time_id: week,
        days,
        projects: projects.map((project) => omit(project, ['is_asking'])),
        rows: rowsOf(projects, [...planned, ...work, ...entries]),
        entries: entries.sort((a, b) =>
          compareKeys(a.date + a.created_at + a.id, b.date + b.created_at + b.id),
        ),
        sheets,
        offers: offersFor({ today: calendars.today, days, projects: asking, work: begun, entries }),
      };
    });
  }

  async due(viewer: Viewer): Promise<DueWeek[]> {
    const { manager } = this.dataSource;
    const lastWeek = shiftWeek(mondayOf(await this.clock.today(manager)), -1);
    return query<DueWeek>(
      manager,
      sql`SELECT week_time_id, sum(hours) AS hours, bool_or(is_sent_back) AS is_sent_back
          FROM ${dueSheets(lastWeek)} AS due WHERE member_id = ${viewer.id} GROUP BY 1 ORDER BY 1`,
    );
  }
}
