import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { shiftWeek } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isExec, type Viewer } from '../../contract/people';
import { BY_MEMBER_NAME, IS_STAFF } from '../../people/members/member-sql';
import { capacityOf } from '../../planning/weeks/capacity-sql';
import type { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { PERSON_JSON } from '../../platform/access/person';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, jsonList, query, queryValue, sql, type Sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { codeOf } from '../../records/registry/project-records';
import {
  ASSIGNMENTS,
  LAST_POSTED_WEEK,
  recordOf,
  sharesWhere,
} from '../../work/completions/share-sql';
import { visibleTo } from '../../work/projects/project-sql';
import { reportsVisibleTo } from '../reports/report.policy';
import { CONFIRMED_HOURS, IS_UNMET, mondayIn } from '../reports/week-lines';
import { confirms, confirmsForAnyone, HAS_CONFIRMER, NEEDS_EXEC } from './confirmation.policy';
import type { UnconfirmedQuery, UnconfirmedShare } from './confirmations.dto';

export const FIRST_UNPOSTED_DAY = sql`coalesce(${LAST_POSTED_WEEK} + 7, '-infinity')`;

/** A condition on the miss `x`. */
export const IS_OPEN_POSTPONEMENT = sql`x.cause = 'POSTPONED' AND x.week_time_id >= ${FIRST_UNPOSTED_DAY} AND ${IS_UNMET}`;

const PROJECT_OF_RECORD = sql`coalesce((SELECT project_id FROM tasks WHERE id = recent.record_id),
  (SELECT project_id FROM bugs WHERE id = recent.record_id))`;

/** Narrows the shares that are worked out: to these records, and to the posted lines `l` that match. */
interface Candidates {
  recordIds: Sql | string[];
  lines: Sql;
}

const ofRecords = (recordIds: string[]): Candidates => ({
  recordIds,
  lines: sql`l.record_id = ANY(${recordIds})`,
});

/** Open work is listed only if its deadline was postponed. */
const recentFor = (viewer: Viewer): Candidates => ({
  recordIds: sql`ARRAY(
    SELECT DISTINCT record_id FROM (
      SELECT record_id, member_id FROM completions c,
        LATERAL (SELECT member_id FROM share_basis WHERE record_id = c.record_id OFFSET 0) AS basis
      WHERE day >= ${FIRST_UNPOSTED_DAY}
      UNION ALL SELECT record_id, member_id FROM misses x WHERE ${IS_OPEN_POSTPONEMENT} OFFSET 0) AS recent
    WHERE ${confirmsForAnyone(viewer)} AND ${confirms(viewer, sql`recent.member_id`, PROJECT_OF_RECORD)})`,
  lines: sql`${confirmsForAnyone(viewer)} AND ${confirms(viewer, sql`l.member_id`, sql`l.project_id`)}`,
});

const confirmableBy = (viewer: Viewer): Sql => confirms(viewer, sql`m.id`, sql`p.id`);

/** Dated work that its member gave away or deleted, as a postponement with no new deadline. */
const givenUpAmong = (recordIds: Candidates['recordIds']): Sql => sql`
  SELECT x.record_id, x.member_id, r.kind, r.project_id, r.name, NULL, r.number, max(x.hours),
    max(x.hours), NULL, NULL, NULL, FALSE, min(x.deadline)
  FROM misses x, ${recordOf(sql`x.record_id`)} AS r
  WHERE x.record_id = ANY(${recordIds}) AND ${IS_OPEN_POSTPONEMENT} AND (r.deleted_at IS NOT NULL OR NOT EXISTS (
    SELECT FROM ${ASSIGNMENTS} AS a WHERE a.record_id = x.record_id AND a.member_id = x.member_id OFFSET 0))
  GROUP BY x.record_id, x.member_id, r.kind, r.project_id, r.name, r.number`;

/** The unconfirmed shares `u` of staff `m`, in the projects `p`. */
const unconfirmedAmong = ({ recordIds, lines }: Candidates): Sql => sql`(
  SELECT * FROM (
    SELECT s.record_id, s.member_id, s.kind, s.project_id, s.name, NULL AS prefix_code, s.number, s.hours,
      s.confirmed_hours, s.completed_on, s.deadline, s.declined_hours, FALSE AS is_posted,
      (SELECT min(deadline) FROM misses x
       WHERE record_id = s.record_id AND member_id = s.member_id AND ${IS_OPEN_POSTPONEMENT}) AS postponed_deadline
    FROM ${sharesWhere(sql`a.record_id = ANY(${recordIds})`)} AS s
    WHERE NOT s.is_posted AND (NOT s.is_done OR s.completed_on >= ${FIRST_UNPOSTED_DAY})
  ) AS present WHERE confirmed_hours < hours OR postponed_deadline IS NOT NULL
  UNION ALL ${givenUpAmong(recordIds)}
  UNION ALL
  SELECT record_id, member_id, kind, project_id, name, prefix || '-' || number, number, hours,
    confirmed_hours, completed_on, NULL,
    (SELECT declined_hours FROM share_basis WHERE record_id = l.record_id AND member_id = l.member_id), TRUE, NULL
  FROM posted_lines l
  WHERE ${lines}
    AND is_completed AND confirmed_hours < hours AND ${CONFIRMED_HOURS} < hours
    AND EXISTS (SELECT FROM point_entries
                WHERE member_id = l.member_id AND week_time_id = l.week_time_id AND created_by IS NULL OFFSET 0)
) AS u JOIN LATERAL (SELECT * FROM members WHERE id = u.member_id OFFSET 0) AS m ON ${IS_STAFF}
  JOIN LATERAL (SELECT * FROM projects WHERE id = u.project_id OFFSET 0) AS p ON TRUE`;

const IS_DECLINED = sql`((u.declined_hours >= u.hours) IS TRUE AND u.confirmed_hours < u.hours)`;

/** Each `AwaitingMember` among the posted lines `l` that match. It leaves out what nobody can confirm. */
export const membersAwaiting = (lines: Sql): Sql =>
  jsonList(
    sql`json_build_object('member', ${PERSON_JSON}, 'shares', shares, 'hours', hours)`,
    sql`(SELECT u.member_id, count(*) AS shares, round(sum(u.hours - u.confirmed_hours), 2) AS hours
         FROM ${unconfirmedAmong({ recordIds: [], lines })}
         WHERE NOT ${IS_DECLINED} AND ${HAS_CONFIRMER} GROUP BY 1) AS waiting
      JOIN members m ON m.id = waiting.member_id`,
    BY_MEMBER_NAME,
  );

const WEEK = mondayIn(sql`coalesce(u.completed_on, u.postponed_deadline)`);

const columnsFor = (
  viewer: Viewer,
): Sql => sql`u.record_id || ':' || u.member_id AS id, u.record_id, u.kind,
  u.project_id, u.name, coalesce(u.prefix_code, ${codeOf(sql`u.number`)}) AS prefix_code, ${PERSON_JSON} AS member,
  u.hours, u.confirmed_hours, u.completed_on, u.postponed_deadline, u.deadline, u.is_posted,
  p.name AS project_name, ${WEEK} AS week_time_id, ${capacityOf(sql`m.id`, WEEK)} AS capacity,
  ${NEEDS_EXEC} AS needs_exec, ${IS_DECLINED} AS is_declined, ${confirmableBy(viewer)} AS can_confirm`;

const readableBy = (viewer: Viewer): Sql =>
  sql`${visibleTo(viewer)} AND (${confirmableBy(viewer)} OR ${reportsVisibleTo(viewer)})`;

const awaiting = (viewer: Viewer, { project_id, week_time_id }: UnconfirmedQuery): Sql =>
  allOf(
    visibleTo(viewer),
    confirmableBy(viewer),
    sql`NOT ${IS_DECLINED} OR u.postponed_deadline IS NOT NULL`,
    project_id && sql`p.id = ${project_id}`,
    week_time_id &&
      sql`u.completed_on < ${shiftWeek(week_time_id, 1)} OR u.postponed_deadline IS NOT NULL`,
  );

const BY_MEMBER = sql`${BY_MEMBER_NAME}, u.completed_on NULLS FIRST, p.prefix, u.number`;

@Injectable()
export class ConfirmationsReader {
  constructor(private readonly manager: EntityManager) {}

  async list(viewer: Viewer, filter: UnconfirmedQuery): Promise<Page<UnconfirmedShare>> {
    const { record_id } = filter;
    // Every workspace asks, most members confirm for nobody, and the statement is dear to plan.
    if (
      !record_id &&
      !(await queryValue(this.manager, sql`SELECT ${confirmsForAnyone(viewer)}`.prepared()))
    )
      return { data: [], total: 0 };
    return selectPage(this.manager, {
      columns: columnsFor(viewer),
      from: unconfirmedAmong(record_id ? ofRecords([record_id]) : recentFor(viewer)),
      where: record_id ? readableBy(viewer) : awaiting(viewer, filter),
      orderBy: isExec(viewer) ? sql`needs_exec DESC, ${BY_MEMBER}` : BY_MEMBER,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  /** What awaits the viewer of the work that was completed by the week's end. */
  loadCompleted(
    manager: EntityManager,
    viewer: Viewer,
    week: WeekOfProject,
  ): Promise<UnconfirmedShare[]> {
    return query<UnconfirmedShare>(
      manager,
      sql`SELECT ${columnsFor(viewer)} FROM ${unconfirmedAmong(recentFor(viewer))}
          WHERE ${awaiting(viewer, week)} AND u.completed_on < ${shiftWeek(week.week_time_id, 1)}`,
    );
  }

  loadOfRecords(
    manager: EntityManager,
    viewer: Viewer,
    recordIds: string[],
  ): Promise<UnconfirmedShare[]> {
    return query<UnconfirmedShare>(
      manager,
      sql`SELECT ${columnsFor(viewer)} FROM ${unconfirmedAmong(ofRecords(recordIds))} WHERE ${readableBy(viewer)}`,
    );
  }
}
