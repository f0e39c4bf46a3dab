import { ChevronDown, ChevronRight } from 'lucide-react';
import type { Day } from '@contract/dates';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { Button } from '@/ui/Button';
import { InlineAdd } from '@/ui/fields/InlineAdd';
import { LoadedItems } from '@/ui/LoadedList';
import { useProject } from '../projects/project-context';
import { useGoalActions } from '../week-goals/goal-actions';
import { GoalIcon } from '../week-goals/goal-options';
import { GoalSummary } from '../week-goals/GoalSummary';
import { goalsQuery } from '../week-goals/queries';

export function AddGoal({ week }: { week: Day }): ReactNode {
  const { project } = useProject();
  const goals = useGoalActions();
  const common = { type: 'GOAL', project_id: project.id, week_time_id: week } as const;
  return (
    <InlineAdd
      // eslint-disable-next-line weekline/no-bare-text -- a draft's key
      id={`goals ${project.id}`}
      label={t('Add goal')}
      onAdd={(names, key) =>
        goals.create(
          names.map((name) => ({ ...common, name })),
          key,
        )
      }
    />
  );
}

export function NoGoals(): ReactNode {
  const { canWork } = useProject();
  const drawers = useDrawers();
  return (
    <div className="no-goals row">
      <GoalIcon />
      <p>
        {t('No goals for this week yet.')}{' '}
        {canWork && (
          <span className="muted wide-only">{t('Every planned task belongs to one.')}</span>
        )}
      </p>
      {canWork && (
        <Button className="push-right" onClick={() => drawers.open('goal', CREATE)}>
          {t('Set the first goal')}
        </Button>
      )}
    </div>
  );
}

/** More than these do not fit side by side on most screens. */
const MOST_IN_A_ROW = 4;

/** One row that scrolls. Many goals can be unfolded into a grid. */
export function GoalStrip({ week }: { week: Day }): ReactNode {
  const list = useLiveList(goalsQuery(useProject().project.id, week));
  const isNarrow = useIsNarrow();
  const [isUnfolded, setIsUnfolded] = useState(false);
  const { data: goals = [], total = 0 } = list.data ?? {};
  const isLong = total > MOST_IN_A_ROW;
  const met = goals.filter(({ status }) => status === 'COMPLETED').length;
  const blocked = goals.filter(({ open_blockers }) => open_blockers > 0).length;
  return (
    <section className="goals" aria-label={t('Goals')}>
      {isLong && (
        <Button
          variant="ghost"
          icon={isUnfolded ? ChevronDown : ChevronRight}
          aria-expanded={isUnfolded}
          onClick={() => setIsUnfolded(!isUnfolded)}
        >
          {t('{total} goals, {met} completed, {blocked} blocked', { total, met, blocked })}
        </Button>
      )}
      <div className="goal-strip" data-unfolded={isLong && isUnfolded}>
        <LoadedItems
          from={list}
          skeletonRows={1}
          skeletonHeight={isNarrow ? 38 : 67}
          empty={<NoGoals />}
        >
          {(goal) => <GoalSummary key={goal.id} goal={goal} variant="card" />}
        </LoadedItems>
      </div>
    </section>
  );
}
