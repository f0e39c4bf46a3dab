import type { ProjectScope } from '../../contract/projects';
import { TASK_MESSAGES } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import { invalid } from '../../platform/errors/api-error';
import { changesTo, definedIn, omit } from '../../platform/utils/collections';
import { assertStaysInProject } from '../projects/project-references';
import { withFrequency } from '../week-goals/series';
import type { Goal } from '../week-goals/week-goals.dto';
import type { UpdateTask } from './task-inputs.dto';
import { assertAssignable, assertFollows, assigneesIn, labelFor, resolvePlan } from './task-rules';
import type { Task } from './task-views.dto';
import type { TaskEntity } from './task.entity';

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

  // Only an undo may leave a task with nobody again.
  if (changes.member_ids && !(isUndo && changes.member_ids.length === 0))
    assertAssignable(project, changes.member_ids, task.member_ids);
  const goal = goals.find(({ id }) => id === changes.week_goal_id);
  const status = changes.status ?? task.status;
  const plan = resolvePlan({ project, status, current: task, wanted: changes, goal });
  return changesTo(task, { ...changes, ...plan });
}
