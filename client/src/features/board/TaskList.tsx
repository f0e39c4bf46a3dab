import type { Day } from '@contract/dates';
import { PLANNED_STATUSES, type TaskStatus } from '@contract/tasks';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useLiveList } from '@/lib/live/hooks';
import { InlineAdd } from '@/ui/fields/InlineAdd';
import { LaneHeading } from '@/ui/ListSection';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded } from '@/ui/States';
import { StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import type { TaskItemProps } from '../tasks/TaskCard';
import { TaskRow } from '../tasks/TaskRow';
import { GoalSummary } from '../week-goals/GoalSummary';
import { goalsQuery } from '../week-goals/queries';
import { useBoardView } from './board-view';
import { useFrozenWhileDragging, useTick } from './DragArea';
import { AddGoal, NoGoals } from './GoalStrip';
import { goalLane, hasLastingLane, type Lane, statusLane } from './lanes';
import { LaneTasks } from './LaneTasks';
import { useLane } from './use-lane';
import { useLaneComposer } from './use-lane-composer';

function Row(props: TaskItemProps): ReactNode {
  return <TaskRow {...props} onTick={useTick()} />;
}

interface SectionProps {
  lane: Lane;
  heading: (total: number | undefined) => ReactNode;
  isHiddenWhenEmpty?: boolean;
}

function Section({ lane, heading, isHiddenWhenEmpty }: SectionProps): ReactNode {
  const { canWork } = useProject();
  const list = useLane(lane);
  const composer = useLaneComposer(lane);
  if (isHiddenWhenEmpty && !list.data?.total) return null;
  return (
    <section className="list-section" aria-label={lane.title}>
      {heading(list.data?.total)}
      <LaneTasks lane={lane} list={list} layout="row" Shape={Row} />
      {canWork && (
        <div className="list-section-foot">
          <InlineAdd label={t('Add task')} {...composer} />
        </div>
      )}
    </section>
  );
}

function StatusSection({ status }: { status: TaskStatus }): ReactNode {
  const { project, seesBacklog } = useProject();
  const lane = statusLane(status, useBoardView());
  const heading = (total: number | undefined): ReactNode => (
    <LaneHeading title={lane.title} icon={<StatusIcon status={status} />} total={total} />
  );
  return (
    <Section
      lane={lane}
      heading={heading}
      isHiddenWhenEmpty={!hasLastingLane(status, project.extra_statuses, seesBacklog)}
    />
  );
}

function GoalSections({ week }: { week: Day }): ReactNode {
  const { project, canWork } = useProject();
  const list = useLiveList(goalsQuery(project.id, week));
  const data = useFrozenWhileDragging(list.data);
  return (
    <Loaded from={{ ...list, data }}>
      {({ data: goals }) => (
        <>
          {goals.map((goal) => (
            <Section
              key={goal.id}
              lane={goalLane(goal)}
              heading={() => (
                <div className="lane-heading row">
                  <GoalSummary goal={goal} variant="heading" />
                </div>
              )}
            />
          ))}
          <ShowMore list={list} />
          {goals.length === 0 && <NoGoals />}
          {canWork && <AddGoal week={week} />}
        </>
      )}
    </Loaded>
  );
}

/** By goal where a week of goals is shown, and otherwise by status. The backlog comes last. */
export default function TaskList(): ReactNode {
  const { project } = useProject();
  const { week } = useBoardView();
  return (
    <div className="task-list stack">
      {project.management_type === 'GOAL' && week ? (
        <GoalSections week={week} />
      ) : (
        PLANNED_STATUSES.map((status) => <StatusSection key={status} status={status} />)
      )}
      <StatusSection status="BACKLOG" />
    </div>
  );
}
