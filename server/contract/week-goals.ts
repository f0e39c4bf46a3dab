import { defineMessages, type Message } from './messages';

export const GOAL_TYPES = ['GOAL', 'TASK', 'DELIVER', 'UI', 'API'] as const;
export type GoalType = (typeof GOAL_TYPES)[number];

export const GOAL_TYPE_LABELS: Record<GoalType, Message> = defineMessages('goalType', {
  GOAL: 'Goal',
  TASK: 'Task',
  DELIVER: 'Deliver',
  UI: 'UI',
  API: 'API',
});

export const GOAL_STATUSES = ['TO_DO', 'IN_PROGRESS', 'COMPLETED'] as const;
export type GoalStatus = (typeof GOAL_STATUSES)[number];

export const GOAL_SORTS = ['created_at', 'updated_at', 'priority'] as const;
export type GoalSort = (typeof GOAL_SORTS)[number];

export const GOAL_MESSAGES = defineMessages('goal', {
  required: 'This field is required',
  nameEmpty: 'Goal name cannot be empty!',
  typeEmpty: 'Goal type cannot be empty!',
  goalEmpty: 'Week goal cannot be empty!',
  sameGoal: 'You cannot move to the same goal',
});
