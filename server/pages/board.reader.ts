import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../contract/dates';
import { FIRST_GOALS, FIRST_PAGE_SIZE } from '../contract/limits';
import { isClient } from '../contract/people';
import { ownStreamsOf, projectStreamFor } from '../contract/realtime';
import { PLANNED_STATUSES, type TaskStatus } from '../contract/tasks';
import { ClosedWeeksReader } from '../planning/closed-weeks/closed-weeks.reader';
import type { Actor } from '../platform/access/actor';
import { Clock } from '../platform/clock/clock';
import { queryOne, sql } from '../platform/database/sql';
import { type Heads, loadHeads } from '../platform/realtime/heads';
import { CommentsReader } from '../records/comments/comments.reader';
import { ProjectAccess } from '../work/projects/project-access';
import { ProjectsReader } from '../work/projects/projects.reader';
import { TasksReader } from '../work/tasks/tasks.reader';
import { WeekGoalsReader } from '../work/week-goals/week-goals.reader';
import type { BoardData, BoardQuery, LaneStart, TabCounts, WeekData } from './pages.dto';
import { isShownTo } from '../work/client-sight/client-sight';
import { RelationsReader } from '../work/relations/relations.reader';
import { TagsReader } from '../work/tags/tags.reader';
import { sharedWith } from '../work/deliverables/deliverable.presenter';

/** Each part is read by its own domain, which also checks who may see it. */
@Injectable()
export class BoardReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsReader,
    private readonly tasks: TasksReader,
    private readonly goals: WeekGoalsReader,
    private readonly closedWeeks: ClosedWeeksReader,
    private readonly comments: CommentsReader,
    private readonly relations: RelationsReader,
    private readonly tags: TagsReader,
  ) {}

  async board(viewer: Actor, query: BoardQuery): Promise<BoardData> {
    const { project_id } = query;
    const heads = await this.headsOf(viewer, project_id);
    const [week, backlog, project, tab_counts, comment_counts, blocked, tags] = await Promise.all([
      this.readWeek(viewer, query),
      this.laneOf(viewer, project_id, 'BACKLOG'),
      this.projects.get(viewer, project_id),
      this.tabCounts(viewer, project_id),
      this.comments.countsInProject(viewer, { project_id, entity_type: 'TASK' }),
      this.relations.blockedIn(viewer, project_id),
      this.tags.list(viewer, { project_id }),
    ]);
    return {
      heads,
      ...week,
      lanes: [backlog, ...week.lanes],
      project,
      tab_counts,
      comment_counts,
      blocked,
      tags: tags.data,
    };
  }

  async week(viewer: Actor, query: BoardQuery): Promise<WeekData> {
    const heads = await this.headsOf(viewer, query.project_id);
    return { heads, ...(await this.readWeek(viewer, query)) };
  }

  async tabCounts(viewer: Actor, projectId: string): Promise<TabCounts> {
    await this.access.assertVisible(viewer, projectId);
    const own = sql`project_id = ${projectId} AND deleted_at IS NULL`;
    return queryOne(
      this.manager,
      sql`SELECT (SELECT count(*) FROM bugs WHERE ${own} AND status NOT IN ('RESOLVED', 'CANCELLED')
           AND ${isShownTo(viewer, 'bug', sql`bugs`)}) AS open_bugs,
        (SELECT count(*) FROM blockers WHERE ${own} AND status <> '30COMPLETED') AS open_blockers,
        (SELECT count(*) FROM deliverables d JOIN tasks t ON t.id = d.task_id
         WHERE t.project_id = ${projectId} AND t.deleted_at IS NULL AND t.status <> 'CANCELLED' AND ${sharedWith(viewer)}
           AND d.status = ${isClient(viewer) ? 'SHARED' : 'SUBMITTED'}) AS waiting_deliverables,
        (SELECT count(*) FROM releases WHERE ${own} AND status = 'CLIENT_CONFIRMING') AS releases_to_confirm`,
    );
  }

  private headsOf(viewer: Actor, projectId: string): Promise<Heads> {
    return loadHeads(this.manager, [...ownStreamsOf(viewer), projectStreamFor(viewer, projectId)]);
  }

  private async readWeek(
    viewer: Actor,
    { project_id, date }: BoardQuery,
  ): Promise<Omit<WeekData, 'heads'>> {
    const week_time_id = mondayOf(date ?? (await this.clock.today(this.manager)));
    const week = { project_id, week_time_id };
    const [lanes, goals, closed_weeks] = await Promise.all([
      this.lanesOf(viewer, project_id, week_time_id),
      this.goals.list(viewer, { ...week, limit: FIRST_GOALS }),
      this.closedWeeks.of(viewer, week),
    ]);
    return { week_time_id, lanes, goals, closed_weeks };
  }

  /** Most of a week's lanes are empty, and need no read of their own. */
  private async lanesOf(
    viewer: Actor,
    project_id: string,
    week_time_id: Day,
  ): Promise<LaneStart[]> {
    const used = await this.tasks.statusesAmong(viewer, { project_id, week_time_id });
    return Promise.all(
      PLANNED_STATUSES.map(async (status) =>
        used.includes(status)
          ? this.laneOf(viewer, project_id, status, week_time_id)
          : { status, data: [], total: 0 },
      ),
    );
  }

  private async laneOf(
    viewer: Actor,
    project_id: string,
    status: TaskStatus,
    week_time_id?: Day,
  ): Promise<LaneStart> {
    const filter = { project_id, week_time_id, status, limit: FIRST_PAGE_SIZE };
    return { status, ...(await this.tasks.cards(viewer, filter)) };
  }
}
