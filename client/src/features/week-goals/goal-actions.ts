import { bodyOf, byId, dataOf, idempotent } from '@/lib/api/client';
import type { Goal, Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords, writeOptimistically } from '@/lib/live/optimistic';

export interface GoalActions {
  create: (items: Schemas['CreateGoal'][], idempotencyKey: string) => Promise<Goal[]>;
  update: (goal: Goal, body: Schemas['UpdateGoal']) => Promise<Goal>;
  remove: (goal: Goal) => Promise<unknown>;
}

export function useGoalActions(): GoalActions {
  const cache = useLiveCache();
  const { api } = cache;
  return {
    create: (items, key) => {
      const [only] = items;
      return createRecords(cache, { kind: 'goal', idempotencyKey: key }, () =>
        only && items.length === 1
          ? dataOf(api.POST('/v1/week-goals', { body: only, ...idempotent(key) })).then((goal) => [
              goal,
            ])
          : dataOf(api.POST('/v1/week-goals/bulk-create', { body: { items }, ...idempotent(key) })),
      );
    },
    update: (goal, body) => {
      const { expected: _expected, ...patch } = body;
      return writeOptimistically(cache, { kind: 'goal', op: 'update', record: goal, patch }, () =>
        dataOf(api.PUT('/v1/week-goals/{id}', { ...byId(goal.id), body })),
      );
    },
    remove: (goal) =>
      writeOptimistically(cache, { kind: 'goal', op: 'delete', record: goal }, async () => {
        await bodyOf(api.DELETE('/v1/week-goals/{id}', byId(goal.id)));
        return goal;
      }),
  };
}
