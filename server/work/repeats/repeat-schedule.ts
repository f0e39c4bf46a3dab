import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { mondayOf, shiftWeek } from '../../contract/dates';
import { contributorIdsOf } from '../../contract/projects';
import type { RepeatInput } from '../../contract/recurrence';
import { MembersReader } from '../../people/members/members.reader';
import type { StudioTime } from '../../platform/clock/clock';
import { queryIds, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import {
  claimRuns,
  onBehalfOf,
  type Schedule,
  Scheduled,
  unclaimedRuns,
} from '../../platform/schedules/schedule';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { idsOf, pick, uniqueIds } from '../../platform/utils/collections';
import { CarryGoal } from '../carried-goals/carry-goal';
import { inheritBasis } from '../completions/initial-basis';
import { ProjectAccess } from '../projects/project-access';
import { TaskCreator } from '../tasks/task-creator';
import type { CreateTask } from '../tasks/task-inputs.dto';
import { progressOfTask } from '../tasks/task-progress';
import type { Task } from '../tasks/task-views.dto';
import { TASKS } from '../tasks/task.presenter';
import { copyOfGoal, GoalInWeek } from '../week-goals/goal-in-week';
import type { SeriesColumns } from '../week-goals/series';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { GOALS } from '../week-goals/week-goal.presenter';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import {
  deadlineOfCopy,
  dueAmong,
  type DueRepeat,
  latestOfSeries,
  nextAssigneeIds,
} from './due-repeats';

const seriesOf = ({ key, series_date, frequency }: DueRepeat): SeriesColumns & RepeatInput => ({
  series_id: key,
  series_date,
  repeat_frequency: frequency,
});

const copyOfTask = (task: Task): CreateTask => ({
  ...pick(task, [
    'project_id',
    'name',
    'description',
    'priority',
    'label',
    'estimate_hour',
    'is_deliverable',
    'tag_ids',
  ]),
  deliverable: { name: task.deliverable.name },
});

/** Copies a project's repeating goals and then its repeating tasks, reset, at the start of their week. */
@Scheduled('repeats')
@Injectable()
export class RepeatSchedule implements Schedule {
  constructor(
    private readonly access: ProjectAccess,
    private readonly members: MembersReader,
    private readonly goals: WeekGoalsService,
    private readonly goalInWeek: GoalInWeek,
    private readonly carryGoal: CarryGoal,
    private readonly creator: TaskCreator,
  ) {}

  async dueKeys(manager: EntityManager, { today }: StudioTime): Promise<string[]> {
    const series = [
      ...(await latestOfSeries(manager, 'goal')),
      ...(await latestOfSeries(manager, 'task')),
    ];
    const due = await unclaimedRuns(manager, dueAmong(series, today));
    return uniqueIds(due.map(({ project_id }) => project_id));
  }

  async run(tx: SystemTransaction, projectId: string, { today }: StudioTime): Promise<void> {
    const { manager } = tx;
    const project = await this.access.lockAsSystem(tx, projectId);
    if (!project) return;

    const goals = await claimRuns(
      tx,
      dueAmong(await latestOfSeries(manager, 'goal', projectId), today),
    );
    for (const repeat of goals) await this.copyGoal(tx, repeat);

    const tasks = dueAmong(await latestOfSeries(manager, 'task', projectId), today, goals);
    const activeIds = idsOf(await this.members.loadViewers(manager, contributorIdsOf(project)));
    for (const repeat of await claimRuns(tx, tasks)) await this.copyTask(tx, repeat, activeIds);

    const lastWeek = shiftWeek(mondayOf(today), -1);
    const [closerId] = await queryIds(
      manager,
      sql`SELECT created_by AS id FROM closed_weeks WHERE project_id = ${projectId} AND week_time_id = ${lastWeek}`,
    );
    if (closerId)
      await this.carryGoal.continueRepeats(onBehalfOf(tx, closerId), projectId, lastWeek);
  }

  /** A goal that was already carried into the week becomes the copy, so that the week does not get two. */
  private async copyGoal(systemTx: SystemTransaction, repeat: DueRepeat): Promise<void> {
    const { manager } = systemTx;
    const goal = await GOALS.load(manager, repeat.id);
    const tx = onBehalfOf(systemTx, goal.created_by);
    const [carriedId] = await queryIds(
      manager,
      sql`SELECT id FROM week_goals WHERE id = ${(await this.goalInWeek.find(tx, goal.id, repeat.date)) ?? null}
            AND carry_group_id IS NOT NULL AND series_id IS NULL AND repeat_frequency IS NULL`,
    );
    if (!carriedId) {
      await this.goals.create(tx, { ...copyOfGoal(goal, repeat.date), ...seriesOf(repeat) });
      return;
    }
    const carried = await this.goals.lock(tx, carriedId);
    await this.goals.update(tx, carried, { repeat_frequency: repeat.frequency });
    await update(
      tx,
      WeekGoalEntity,
      { id: carriedId },
      { series_id: repeat.key, series_date: repeat.series_date },
    );
  }

  private async copyTask(
    systemTx: SystemTransaction,
    repeat: DueRepeat,
    activeIds: string[],
  ): Promise<void> {
    const task = await TASKS.load(systemTx.manager, repeat.id);
    const tx = onBehalfOf(systemTx, task.created_by);
    const assigneeIds = await nextAssigneeIds(tx.manager, task.id);
    const copy = await this.creator.create(tx, {
      ...copyOfTask(task),
      ...seriesOf(repeat),
      week_time_id: repeat.date,
      week_goal_id:
        task.week_goal_id && (await this.goalInWeek.idOf(tx, task.week_goal_id, repeat.date)),
      deadline: deadlineOfCopy(repeat),
      member_ids: assigneeIds.filter((id) => activeIds.includes(id)),
    });
    const subtasks = [];
    // One at a time, since a read of many may leave their descriptions out.
    for (const { id } of task.subtasks) subtasks.push(await TASKS.load(tx.manager, id));
    const copies = subtasks.map((subtask) => ({ ...copyOfTask(subtask), parent_id: copy.id }));
    for (const chunk of chunksOf(copies)) await this.creator.createMany(tx, chunk);
    await inheritBasis(tx, progressOfTask(task), progressOfTask(copy));
  }
}
