import { LIMITS } from '../../contract/limits';
import type { ProjectScope } from '../../contract/projects';
import { frequencyAsked, type RepeatInput } from '../../contract/recurrence';
import { TASK_MESSAGES, type TaskLabel, type TaskStatus } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import { conflict, invalid } from '../../platform/errors/api-error';
import { changedFields, changesTo, definedIn, omit, pick } from '../../platform/utils/collections';
import { assertStaysInProject, notInProject } from '../projects/project-references';
import { assertContributors } from '../projects/project-rules';
import { withFrequency } from '../week-goals/series';
import type { Goal } from '../week-goals/week-goals.dto';
import type { UpdateTask } from './task-inputs.dto';
import type { Task } from './task-views.dto';
import type { TaskEntity } from './task.entity';

export type TaskPlan = Pick<Task, 'week_time_id' | 'week_goal_id'>;

export const UNPLANNED: TaskPlan = { week_time_id: null, week_goal_id: null };

/** What a sub-task takes from its parent. */
export const FOLLOWED_FIELDS = ['week_time_id', 'week_goal_id', 'deadline', 'member_ids'] as const;
export type Followed = Pick<Task, (typeof FOLLOWED_FIELDS)[number]>;

interface PlanRequest {
  project: ProjectScope;
  status: TaskStatus;
  current: TaskPlan;
  wanted: Partial<TaskPlan>;
  /** The goal that `wanted` names, if it exists. */
  goal: Abridged<Goal> | undefined;
}

/** Where a top-level task sits. A task with a goal is always in that goal's week. */
export function resolvePlan({ project, status, current, wanted, goal }: PlanRequest): TaskPlan {
  const { week_goal_id = current.week_goal_id } = wanted;
  let { week_time_id = current.week_time_id } = wanted;

  if (wanted.week_goal_id && goal?.project_id !== project.id) {
    throw notInProject('week_goal_id');
  }
  if (week_goal_id) {
    week_time_id = goal?.week_time_id ?? current.week_time_id;
    if (wanted.week_time_id !== undefined && wanted.week_time_id !== week_time_id) {
      throw invalid('week_goal_id', TASK_MESSAGES.goalInOtherWeek);
    }
  }
  if (status !== 'BACKLOG') {
    if (!week_goal_id && project.management_type === 'GOAL') {
      throw invalid('week_goal_id', TASK_MESSAGES.goalRequired);
    }
    if (!week_time_id) throw invalid('week_time_id', TASK_MESSAGES.weekRequired);
  }
  return { week_time_id, week_goal_id };
}

export function assertFollows(parent: Followed, wanted: Partial<Followed> & RepeatInput): void {
  if (frequencyAsked(wanted)) throw invalid('repeat_frequency', TASK_MESSAGES.subtaskRepeated);
  const [field] = changedFields(parent, pick(wanted, FOLLOWED_FIELDS));
  if (field) throw invalid(field, TASK_MESSAGES.subtaskFollows);
}

export function assertCanHoldSubtask(
  project: ProjectScope,
  parent: Abridged<Task> | undefined,
  adding: number,
): asserts parent is Task {
  if (parent?.project_id !== project.id) throw notInProject('parent_id');
  if (parent.parent_id) throw invalid('parent_id', TASK_MESSAGES.subtaskNested);
  if (parent.subtasks.length + adding > LIMITS.subtasks) {
    throw conflict(TASK_MESSAGES.tooManySubtasks({ max: LIMITS.subtasks }), 'parent_id');
  }
}

export function assertAssignable(
  project: ProjectScope,
  wanted: string[],
  current: string[] = [],
): void {
  if (wanted.length === 0 && current.length > 0)
    throw invalid('member_ids', TASK_MESSAGES.assigneeRequired);
  assertContributors(project, 'member_ids', wanted, current);
}

export function labelFor(
  project: ProjectScope,
  wanted: TaskLabel | null | undefined,
): TaskLabel | null {
  if (project.management_type === 'TASK') return wanted ?? 'TASK';
  if (wanted) throw invalid('label', TASK_MESSAGES.labelsNotUsed);
  return null;
}

export function assigneesIn(input: {
  member_ids?: string[];
  member_id?: string | null;
}): string[] | undefined {
  if (input.member_ids || input.member_id === undefined) return input.member_ids;
  return input.member_id ? [input.member_id] : [];
}

export const completionOf = (status: TaskStatus, now: Date): Date | null =>
  status === 'COMPLETED' ? now : null;

export interface LockedTask<Loaded = Task> {
  project: ProjectScope;
  task: Loaded;
}

export type TaskChanges = Omit<
  UpdateTask,
  'expected' | 'after_id' | 'member_id' | 'deliverable' | 'is_repeated'
> &
  Partial<Pick<TaskEntity, 'deadline_before_move'>>;

/** What the input would really change, once every rule has passed. `goals` has the one that it names. */
export function changesOfTask(
  { project, task }: LockedTask<Abridged<Task>>,
  input: UpdateTask,
  goals: Abridged<Goal>[],
  isUndo = false,
): TaskChanges {
  const asked = withFrequency(input, task.repeat_frequency);
  const sent = changesTo(task, omit(asked, ['expected', 'after_id', 'deliverable']));
  const changes: TaskChanges = definedIn({
    ...omit(sent, ['member_id']),
    member_ids: assigneesIn(sent),
  });

  assertStaysInProject('task', changes);
  if ('parent_id' in changes) throw invalid('parent_id', TASK_MESSAGES.parentFixed);
  if ('label' in changes) changes.label = labelFor(project, changes.label);
  if (task.parent_id) {
    assertFollows(task, changes);
    return changesTo(task, changes);
  }

  // Cancelled work keeps to the rules of the status that it had.
  const statuses = [changes.status, task.status, task.cancelled_from];
  const status = statuses.find((each) => each && each !== 'CANCELLED') ?? task.status;
  // Only the backlog, or an undo, may leave a task with nobody again.
  const mayHaveNobody = isUndo || status === 'BACKLOG';
  if (changes.member_ids && !(mayHaveNobody && changes.member_ids.length === 0))
    assertAssignable(project, changes.member_ids, task.member_ids);
  const goal = goals.find(({ id }) => id === changes.week_goal_id);
  const plan = resolvePlan({ project, status, current: task, wanted: changes, goal });
  return changesTo(task, { ...changes, ...plan });
}
