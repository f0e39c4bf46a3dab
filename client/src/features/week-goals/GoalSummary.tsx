import { OctagonAlert } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import { GOAL_STATUSES, GOAL_TYPE_LABELS, type GoalStatus } from '@contract/week-goals';
import { RepeatMark } from '@/features/records/RepeatMark';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useGlowClass } from '@/lib/live/glow';
import { toastError } from '@/lib/toasts';
import { Chip } from '@/ui/Chip';
import { Picker } from '@/ui/Picker';
import { Progress } from '@/ui/Progress';
import { StatusIcon, statusOptions } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import { CarriedContext } from './carried-context';
import { useGoalActions } from './goal-actions';
import { GoalIcon } from './goal-options';
import './GoalSummary.css';

function GoalStatusButton({ goal }: { goal: Goal }): ReactNode {
  const { canWork } = useProject();
  const goals = useGoalActions();
  const label = t('Status of {name}: {status}', {
    name: goal.name,
    status: TASK_STATUS_LABELS[goal.status],
  });
  const setStatus = (status: GoalStatus): void => {
    goals.update(goal, { status, expected: { status: goal.status } }).catch(toastError);
  };
  return (
    <Picker
      label={t('Status')}
      options={statusOptions(GOAL_STATUSES)}
      chosen={[goal.status]}
      onPick={setStatus}
    >
      <button
        type="button"
        className="goal-status"
        aria-label={label}
        title={textOf(TASK_STATUS_LABELS[goal.status])}
        disabled={!canWork}
      >
        <StatusIcon status={goal.status} />
      </button>
    </Picker>
  );
}

/** A goal's name, type, status and progress: a card above the kanban, or a heading in the list. */
export function GoalSummary({
  goal,
  variant,
}: {
  goal: Goal;
  variant: 'card' | 'heading';
}): ReactNode {
  const drawers = useDrawers();
  const carried = useContext(CarriedContext).filter((task) => task.week_goal_id === goal.id);
  const total = goal.total_tasks + carried.length;
  return (
    <div className={useGlowClass(goal.id, `goal-summary goal-${variant}`)}>
      <div className="goal-name row">
        <GoalIcon />
        <Link href={drawers.hrefOf('goal', goal.id)} className="truncate" title={goal.name}>
          {goal.name}
        </Link>
        {goal.open_blockers > 0 && (
          <Chip
            tone="danger"
            icon={OctagonAlert}
            title={t('{count, plural, one {# open blocker} other {# open blockers}}', {
              count: goal.open_blockers,
            })}
          >
            {t('Blocked')}
          </Chip>
        )}
        <Chip>{textOf(GOAL_TYPE_LABELS[goal.type])}</Chip>
        <GoalStatusButton goal={goal} />
      </div>
      <div className="goal-progress row">
        <Progress
          label={t('Progress of {name}', { name: goal.name })}
          done={goal.completed_tasks}
          total={total}
        />
        <span className="muted small">
          {t('{completed}/{total} tasks', { completed: goal.completed_tasks, total })}
        </span>
        <RepeatMark of={goal} />
      </div>
    </div>
  );
}
