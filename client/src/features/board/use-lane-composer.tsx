import { t, textOf } from '@contract/message-text';
import { matchesTaskFilter, TASK_MESSAGES } from '@contract/tasks';
import { type ReactNode, useState } from 'react';
import type { Task } from '@/lib/api/types';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { useTaskActions } from '../tasks/task-actions';
import { positionBetween } from '../tasks/optimistic-task';
import { lazyAndPreloaded } from '@/lib/lazy';
import { goalsQuery } from '../week-goals/queries';
import { useBoardView } from './board-view';
import type { Lane } from './lanes';
import { lastGoalIn } from '../tasks/last-goal';

const ComposerGoal = lazyAndPreloaded(() => import('./ComposerGoal'));

interface LaneComposer {
  id: string;
  onAdd: (names: string[], idempotencyKey: string) => Promise<unknown>;
  children: ReactNode;
}

/** How a lane adds tasks by name. With `above`, a new task goes to the top instead of the end. */
export function useLaneComposer(lane: Lane, above?: { first: Task | undefined }): LaneComposer {
  const { project, assignable } = useProject();
  const { planningWeek, filter } = useBoardView();
  const { today } = useStudio();
  const tasks = useTaskActions();
  const goals = useLiveList(goalsQuery(project.id, planningWeek)).data?.data ?? [];
  const [chosenId, setChosenId] = useState<string | null>(null);

  const { newTask } = lane;
  const needsGoal =
    project.management_type === 'GOAL' && newTask.status !== 'BACKLOG' && !newTask.week_goal_id;
  const goalId =
    (goals.find(({ id }) => id === (chosenId ?? lastGoalIn(project.id))) ?? goals[0])?.id ?? null;

  // A new task gets the filters' values, or the filters would hide it.
  const common = {
    ...newTask,
    ...(needsGoal && { week_goal_id: goalId }),
    member_ids: assignable.filter(({ id }) => id === filter.member_ids?.[0]).map(({ id }) => id),
    priority: filter.priorities?.[0],
    tag_ids: filter.tag_ids?.slice(0, 1),
    label: project.management_type === 'TASK' ? filter.label : undefined,
  };
  const placement = above && { after_id: null, position: positionBetween(undefined, above.first) };

  return {
    id: `${project.id} ${lane.id}`,
    onAdd: async (names, key) => {
      if (needsGoal && !goalId) throw new Error(textOf(TASK_MESSAGES.goalRequired));
      const added = await tasks.addNamed(names, common, key, placement);
      if (added.some((task) => !matchesTaskFilter(task, filter, today)))
        toast(t('Added, but the filters hide it.'));
    },
    children: needsGoal && (
      <ComposerGoal week={planningWeek} value={goalId} onChange={setChosenId} />
    ),
  };
}
