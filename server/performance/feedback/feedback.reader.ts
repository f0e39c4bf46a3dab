import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, mondayOf, shiftDay } from '../../contract/dates';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { seesAllReports } from '../../contract/points';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { termOn } from '../../people/settings/term-history';
import type { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { PERSON_JSON } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { RecordSource } from '../../platform/database/record-source';
import {
  allOf,
  jsonList,
  nameOrder,
  query,
  queryOne,
  sql,
  type Sql,
} from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../../work/projects/project-access';
import { hasContributor, IS_RUNNING, managedBy } from '../../work/projects/project-sql';
import { isInTeamOf } from '../reports/report.policy';
import type { DueFeedback, Feedback, FeedbackAnalytics, FeedbackQuery } from './feedback.dto';

const FEEDBACK_TABLES = sql`weekly_feedback f JOIN members m ON m.id = f.created_by JOIN projects p ON p.id = f.project_id`;

export const FEEDBACK = new RecordSource<Feedback>({
  what: msg('Feedback'),
  id: sql`f.id`,
  columns: sql`f.id, ${PERSON_JSON} AS member, f.feedback, f.rating`,
  from: FEEDBACK_TABLES,
});

export const givenFor = ({ project_id, week_time_id }: WeekOfProject): Sql =>
  sql`f.project_id = ${project_id} AND f.week_time_id = ${week_time_id}`;

/** A project's leads read all of its feedback, and a team leader their team's. Others read their own. */
function readBy(viewer: Viewer): Sql {
  if (seesAllReports(viewer)) return sql`TRUE`;
  return sql`m.id = ${viewer.id} OR ${managedBy(viewer)} OR ${isInTeamOf(viewer)}`;
}

/** A week is asked about from its last work day until the Monday after, for those who were away. */
function endingWeek(today: Day): Sql {
  return sql`(
    SELECT monday FROM (VALUES (${mondayOf(shiftDay(today, -1))}::date)) AS week (monday)
    WHERE NOT EXISTS (
      SELECT FROM generate_series(1, 7) AS weekday WHERE monday + weekday - 1 > ${today}
        AND ${termOn('work_days', sql`monday + weekday - 1`)} @> to_jsonb(weekday)
        AND NOT EXISTS (SELECT FROM holidays WHERE date = monday + weekday - 1 AND deleted_at IS NULL))
  ) AS ending`;
}

@Injectable()
export class FeedbackReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async own(viewer: Viewer, week: WeekOfProject): Promise<Feedback[]> {
    await this.access.assertVisible(viewer, week.project_id);
    return FEEDBACK.where(this.manager, sql`${givenFor(week)} AND m.id = ${viewer.id}`);
  }

  async analytics(viewer: Viewer, filter: FeedbackQuery): Promise<FeedbackAnalytics> {
    await this.access.assertVisible(viewer, filter.project_id);
    const where = allOf(givenFor(filter), readBy(viewer));
    const unanswered = jsonList(
      PERSON_JSON,
      sql`members m, projects p WHERE ${allOf(
        sql`p.id = ${filter.project_id} AND m.status = 'Active'`,
        hasContributor(sql`m.id`),
        readBy(viewer),
        sql`NOT EXISTS (SELECT FROM weekly_feedback f WHERE ${givenFor(filter)} AND f.created_by = m.id)`,
      )}`,
      BY_MEMBER_NAME,
    );
    const summary = await queryOne<Omit<FeedbackAnalytics, 'data' | 'total'>>(
      this.manager,
      sql`SELECT (SELECT round(avg(f.rating), 2) FROM ${FEEDBACK_TABLES} WHERE ${where}) AS mean_rating, ${unanswered} AS unanswered`,
    );
    const page = await FEEDBACK.page(this.manager, {
      where,
      orderBy: BY_MEMBER_NAME,
      window: windowOf(filter),
    });
    return { ...summary, ...page };
  }

  /** The running projects in which they had tasks or hours, in the week that is ending. */
  async due(viewer: Viewer): Promise<DueFeedback[]> {
    return query<DueFeedback>(
      this.manager,
      sql`SELECT p.id, p.name, p.logo, monday AS week_time_id
          FROM projects p, ${endingWeek(await this.clock.today(this.manager))}
          WHERE ${IS_RUNNING} AND (${hasContributor(viewer.id)})
            AND (EXISTS (SELECT FROM tasks t JOIN task_assignees a ON a.task_id = t.id AND a.member_id = ${viewer.id}
                         WHERE t.project_id = p.id AND monday = ANY(t.planned_weeks) AND t.deleted_at IS NULL)
              OR EXISTS (SELECT FROM allocations WHERE hours > 0
                         AND (project_id, week_time_id, member_id) = (p.id, monday, ${viewer.id}::uuid)))
            AND NOT EXISTS (SELECT FROM weekly_feedback
                            WHERE (project_id, week_time_id, created_by) = (p.id, monday, ${viewer.id}::uuid))
          ORDER BY ${nameOrder(sql`p.name`)}, p.id`,
    );
  }
}
