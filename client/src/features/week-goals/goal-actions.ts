import type { Goal, Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { createRecords } from '@/lib/live/optimistic';
import { useWrites } from '@/lib/live/writes';

export interface GoalActions {
  create: (items: Schemas['CreateGoal'][], idempotencyKey: string) => Promise<Goal[]>;
  update: (goal: Goal, body: Schemas['UpdateGoal']) => Promise<Goal>;
  remove: (goal: Goal) => Promise<unknown>;
}

export function useGoalActions(): GoalActions {
  const cache = useLiveCache();
  const { api, ...writes } = useWrites('goal', '/v1/week-goals');
  return {
    create: async (items, key) => {
      const [body] = items;
      if (body && items.length === 1) return [await writes.create(key, body)];
      return createRecords(cache, { kind: 'goal', idempotencyKey: key }, () =>
        api.post('/v1/week-goals/bulk-create', { body: { items }, key }),
      );
    },
    update: (goal, body) => {
      const { expected: _expected, ...patch } = body;
      return writes.update(goal, body, patch);
    },
    remove: (goal) => writes.remove(goal),
  };
}
