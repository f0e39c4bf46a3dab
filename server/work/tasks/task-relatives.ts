import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { raiseVersions } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, changedFields, idsOf, pick } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { followParents } from './follow-parents';
import { FOLLOWED_FIELDS } from './task-rules';
import type { Task } from './task-views.dto';
import { taskRedrawn } from './task.events';
import { TasksReader } from './tasks.reader';

type Placed = Pick<Task, 'parent_id' | 'week_goal_id'>;

interface Revision {
  before: Abridged<Task>;
  after: Abridged<Task>;
}

const isCompleted = (task: Abridged<Task>): boolean => task.status === 'COMPLETED';

function goalsRecountedBy({ before, after }: Revision): (string | null)[] {
  const isRecounted =
    before.week_goal_id !== after.week_goal_id || isCompleted(before) !== isCompleted(after);
  return isRecounted && !after.parent_id ? [before.week_goal_id, after.week_goal_id] : [];
}

function subtasksLedBy({ before, after }: Revision): string[] {
  const changed = changedFields(before, pick(after, [...FOLLOWED_FIELDS, 'name']));
  return changed.length > 0 ? idsOf(after.subtasks) : [];
}

/** Keeps a task's parent, sub-tasks and goal in step with it, in the database and on screens. */
@Injectable()
export class TaskRelatives {
  constructor(
    private readonly reader: TasksReader,
    private readonly goals: WeekGoalsService,
  ) {}

  async afterAddingOrRemoving(work: Work, project: ProjectScope, tasks: Placed[]): Promise<void> {
    const topLevel = tasks.filter((task) => !task.parent_id);
    await pipelined(
      this.goals.recount(
        work,
        topLevel.map((task) => task.week_goal_id),
      ),
      this.redrawParents(work, project, tasks),
    );
  }

  async afterUpdating(work: Work, project: ProjectScope, revisions: Revision[]): Promise<void> {
    await this.leadSubtasks(work, project, revisions.flatMap(subtasksLedBy));
    await this.goals.recount(work, revisions.flatMap(goalsRecountedBy));
    await this.redrawParents(
      work,
      project,
      revisions.map(({ after }) => after),
    );
  }

  /** A parent shows its sub-tasks, so it gets a new version when one of them changes. */
  private async redrawParents(work: Work, project: ProjectScope, tasks: Placed[]): Promise<void> {
    const parentIds = tasks.map((task) => task.parent_id);
    const ids = await raiseVersions(work, sql`tasks`, parentIds);
    if (ids.length === 0) return;
    const parents = await this.reader.loadAll(work.manager, ids);
    work.push(...parents.flatMap((parent) => taskRedrawn(project, parent, parent)));
  }

  private async leadSubtasks(work: Work, project: ProjectScope, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const earlier = await this.reader.loadAll(work.manager, ids);
    await followParents(work, ids);
    const led = await this.reader.loadAll(work.manager, ids);
    for await (const [index, subtask] of inTimeSlices(led.entries()))
      work.push(...taskRedrawn(project, assertDefined(earlier[index]), subtask));
  }
}
