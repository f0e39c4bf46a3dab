import { v5 as derivedUuid } from 'uuid';
import { bodyOf, byId, dataOf, idempotent } from '@/lib/api/client';
import type { Schemas, Task } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords, writeOptimistically } from '@/lib/live/optimistic';

import { toast } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { guessTask } from './task-guess';

export type NewTask = Omit<Schemas['CreateTask'], 'project_id'>;
export type TaskChanges = Partial<Pick<Task, Extract<keyof Schemas['UpdateTask'], keyof Task>>>;

export interface Placement {
  after_id: string | null;
  /** A guess, to draw it there at once. */
  position: string;
}

interface UpdateOptions {
  /** By default, what the task holds in the fields that change. */
  expected?: TaskChanges;
  placement?: Placement;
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

  move: (task: Task, move: Schemas['TaskMove'], idempotencyKey: string) => Promise<Task>;
  remove: (task: Task) => Promise<unknown>;
}

const valuesOf = (task: Task, changes: TaskChanges): TaskChanges =>
  Object.fromEntries(Object.keys(changes).map((field) => [field, task[field as keyof Task]]));

export function useTaskActions(): TaskActions {
  const cache = useLiveCache();
  const { api } = cache;
  const { project } = useProject();

  const create: TaskActions['create'] = (input, key, placement) => {
    // Derived from the key, so that a retry is the very same request.
    const body = { ...input, id: derivedUuid('task', key), project_id: project.id };
    return writeOptimistically<Task>(
      cache,
      {
        kind: 'task',
        op: 'create',
        idempotencyKey: key,
        record: guessTask(project, body, placement?.position),
      },
      () =>
        dataOf(
          api.POST('/v1/week-goal-tasks', {
            body: { ...body, after_id: placement?.after_id },
            ...idempotent(key),
          }),
        ),
    );
  };

  const update: TaskActions['update'] = (
    task,
    changes,
    { expected = valuesOf(task, changes), placement } = {},
  ) => {
    const patch = placement ? { ...changes, position: placement.position } : changes;
    const body = { ...changes, expected, after_id: placement?.after_id };
    return writeOptimistically<Task>(
      cache,
      { kind: 'task', op: 'update', record: task, patch },
      () => dataOf(api.PUT('/v1/week-goal-tasks/{id}', { ...byId(task.id), body })),
    );
  };

  return {
    create,
    update,
    addNamed: async (names, common, key, placement) => {
      const items = names.map((name) => ({ ...common, name, project_id: project.id }));
      if (items[0] && items.length === 1) return [await create(items[0], key, placement)];
      const tasks = await createRecords(cache, { kind: 'task', idempotencyKey: key }, () =>
        dataOf(
          api.POST('/v1/week-goal-tasks/bulk-create', { body: { items }, ...idempotent(key) }),
        ),
      );
      toast(`${tasks.length} tasks have been added at the end.`);
      return tasks;
    },

    move: (task, body, key) =>
      writeOptimistically(
        cache,
        { kind: 'task', op: 'update', record: task, idempotencyKey: key },
        () =>
          dataOf(
            api.POST('/v1/week-goal-tasks/{id}/move', {
              ...byId(task.id),
              body,
              ...idempotent(key),
            }),
          ),
      ),
    remove: (task) =>
      writeOptimistically(cache, { kind: 'task', op: 'delete', record: task }, async () => {
        await bodyOf(api.DELETE('/v1/week-goal-tasks/{id}', byId(task.id)));
        return task;
      }),
  };
}
