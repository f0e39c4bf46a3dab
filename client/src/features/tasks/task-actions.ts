import { v5 as derivedUuid } from 'uuid';
import { t } from '@contract/message-text';
import type { Schemas, Task } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords, writeOptimistically, writeTogether } from '@/lib/live/optimistic';
import { seenIn, useWrites } from '@/lib/live/writes';
import { toast } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { undoneText } from '../records/updated-text';
import { optimisticTask } from './optimistic-task';
import { rememberGoal } from './last-goal';

const PATH = '/v1/week-goal-tasks';

export type NewTask = Omit<Schemas['CreateTask'], 'project_id'>;
export type TaskChanges = Partial<
  Omit<Pick<Task, Extract<keyof Schemas['UpdateTask'], keyof Task>>, 'deliverable'>
>;

export type BulkChanges = Pick<
  TaskChanges,
  | 'status'
  | 'priority'
  | 'member_ids'
  | 'deadline'
  | 'week_time_id'
  | 'week_goal_id'
  | 'estimate_hour'
  | 'label'
  | 'tag_ids'
  | 'release_item_id'
>;

interface Edit {
  task: Task;
  changes: BulkChanges;
}

/** The changes that undo a saved one. A new week may also have changed the due date. */
export function undoOf(before: Task, saved: Task, changes: BulkChanges): Edit {
  const back = seenIn(before, changes);
  const isMoved = saved.week_time_id !== before.week_time_id || saved.deadline !== before.deadline;
  return { task: saved, changes: isMoved ? { ...back, deadline: before.deadline } : back };
}

export interface Placement {
  after_id: string | null;
  /** An estimate, for the optimistic update. */
  position: string;
}

interface UpdateOptions {
  /** By default, what the task holds in the fields that change. */
  expected?: TaskChanges;
  placement?: Placement;
  /** If set, the update is not optimistic, so that its dialog can show a refusal. */
  deliverable?: Schemas['DeliverableInput'];
}

export interface TaskActions {
  create: (input: NewTask, idempotencyKey: string, placement?: Placement) => Promise<Task>;
  /** One task for each name. Several are made together, at the end. */
  addNamed: (
    names: string[],
    common: Omit<NewTask, 'name'>,
    idempotencyKey: string,
    placement?: Placement,
  ) => Promise<Task[]>;
  update: (task: Task, changes: TaskChanges, options?: UpdateOptions) => Promise<Task>;
  updateMany: (edits: Edit[]) => Promise<Task[]>;
  /** Takes the tasks as the change left them, so that it does not undo a colleague's later change. */
  undo: (edits: Edit[], placement?: Placement) => Promise<void>;
  move: (task: Task, move: Schemas['TaskMove'], idempotencyKey: string) => Promise<Task>;
  remove: (task: Task) => Promise<unknown>;
  removeMany: (tasks: Task[]) => Promise<unknown>;
}

export function useTaskActions(): TaskActions {
  const cache = useLiveCache();
  const { api, ...writes } = useWrites<typeof PATH, Task>('task', PATH);
  const { project, contributors } = useProject();

  const create: TaskActions['create'] = (input, key, placement) => {
    rememberGoal(project.id, input.week_goal_id);
    // Derived from the key, so that a retry is the very same request.
    const body = { ...input, id: derivedUuid('task', key), project_id: project.id };
    return writeOptimistically<Task>(
      cache,
      {
        kind: 'task',
        op: 'create',
        idempotencyKey: key,
        record: optimisticTask(project, body, placement?.position),
      },
      () =>
        api.post('/v1/week-goal-tasks', { body: { ...body, after_id: placement?.after_id }, key }),
    );
  };

  const update: TaskActions['update'] = (
    task,
    changes,
    { expected = seenIn(task, changes), placement, deliverable } = {},
  ) => {
    rememberGoal(project.id, changes.week_goal_id);
    const patch = placement ? { ...changes, position: placement.position } : changes;
    const body = { ...changes, deliverable, expected, after_id: placement?.after_id };
    return writes.update(task, body, deliverable ? {} : patch);
  };

  const updateMany = (edits: Edit[], is_undo = false): Promise<Task[]> => {
    const items = edits.map(({ task, changes }) => ({
      ...changes,
      id: task.id,
      expected: seenIn(task, changes),
    }));
    const patches = edits.map(({ task, changes }) => {
      const assignees = contributors.filter(({ id }) => changes.member_ids?.includes(id));
      return { record: task, patch: changes.member_ids ? { ...changes, assignees } : changes };
    });
    return writeTogether(cache, { kind: 'task', op: 'update' }, patches, () =>
      api.put('/v1/week-goal-tasks/update-many', { body: { items, is_undo } }),
    );
  };

  return {
    create,
    update,
    updateMany,
    undo: async (edits, placement) => {
      const tasks = await updateMany(edits, true);
      toast(undoneText(tasks, 'task'));
      if (placement && tasks[0]) await update(tasks[0], {}, { placement });
    },
    removeMany: (tasks) => {
      const body = { items: tasks.map(({ id }) => ({ id })) };
      const records = tasks.map((record) => ({ record }));
      return writeTogether(cache, { kind: 'task', op: 'delete' }, records, async () => {
        await api.post('/v1/week-goal-tasks/delete-many', { body });
        return tasks;
      });
    },
    addNamed: async (names, common, key, placement) => {
      const items = names.map((name) => ({ ...common, name, project_id: project.id }));
      if (items[0] && items.length === 1) return [await create(items[0], key, placement)];
      const tasks = await createRecords(cache, { kind: 'task', idempotencyKey: key }, () =>
        api.post('/v1/week-goal-tasks/bulk-create', { body: { items }, key }),
      );
      toast(t('{count} tasks have been added at the end.', { count: tasks.length }));
      return tasks;
    },

    move: (task, body, key) =>
      writeOptimistically(
        cache,
        { kind: 'task', op: 'update', record: task, idempotencyKey: key },
        () => api.post('/v1/week-goal-tasks/{id}/move', { id: task.id, body, key }),
      ),
    remove: (task) => writes.remove(task),
  };
}
