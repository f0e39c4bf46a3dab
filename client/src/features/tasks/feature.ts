import { SquareCheck } from 'lucide-react';
import { t, textsOf } from '@contract/message-text';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  quickCreate: [
    { order: 10, value: 'task', label: t('Task'), icon: SquareCheck, shortcut: 'newTask' },
  ],
  kinds: {
    task: {
      icon: SquareCheck,
      Drawer: lazyAndPreloaded(() => import('./TaskDrawer')),
      NewDrawer: lazyAndPreloaded(() => import('./NewTaskDrawer')),
      history: { statusLabels: textsOf(TASK_STATUS_LABELS) },
    },
    // Registered here, since it warns of what moving or removing the goal does to its tasks.
    goal: { Drawer: lazyAndPreloaded(() => import('./GoalWithTasksDrawer')) },
  },
  slots: { 'goal-drawer': { order: 20, Component: lazyAndPreloaded(() => import('./GoalTasks')) } },
};
