import { readStored, writeStored } from '@/lib/storage';

// The goal into which this browser last put a task of the project. A new task starts in it.

const keyOf = (projectId: string): string => `last-goal:${projectId}`;

export const lastGoalIn = (projectId: string): string | null | undefined =>
  readStored(keyOf(projectId));

export function rememberGoal(projectId: string, goalId: string | null | undefined): void {
  if (goalId) writeStored(keyOf(projectId), goalId);
}
