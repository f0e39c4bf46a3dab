import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { InlineAdd } from '@/ui/fields/InlineAdd';
import { LoadedList } from '@/ui/LoadedList';
import { useProject } from '../projects/project-context';
import { tasksQuery } from './queries';
import { useTaskActions } from './task-actions';
import { TaskRow } from './TaskRow';
import { usePlanning } from './use-planning';

/** The Tasks tab of a goal's drawer. A task opened from here closes back to the goal. */
export default function GoalTasks({ goal }: { goal: Goal }): ReactNode {
  const { canWork } = useProject();
  const drawers = useDrawers();
  const tasks = useTaskActions();
  const { tick, dialogs } = usePlanning();
  const list = useLiveList(
    tasksQuery({ project_id: goal.project_id, week_goal_id: goal.id }, useStudio().today),
  );
  const inGoal = { week_goal_id: goal.id, week_time_id: goal.week_time_id };

  return (
    <>
      <LoadedList from={list}>
        {(data) => (
          <div className="goal-tasks">
            {data.length === 0 && <p className="muted">{t('This goal has no tasks yet.')}</p>}
            {data.map((task) => (
              <TaskRow
                key={task.id}
                task={task}
                href={drawers.nestedHrefOf('task', task.id)}
                onTick={tick}
              />
            ))}
          </div>
        )}
      </LoadedList>
      {dialogs}
      {canWork && (
        <InlineAdd
          // eslint-disable-next-line weekline/no-bare-text -- a draft's key
          id={`drawer ${goal.id}`}
          label={t('Add task')}
          onAdd={(names, key) => tasks.addNamed(names, inGoal, key)}
        />
      )}
    </>
  );
}
