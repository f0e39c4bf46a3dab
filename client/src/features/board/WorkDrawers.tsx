import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { type LiveRecord, useLiveRecord } from '@/lib/live/hooks';
import { CREATE, paths } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { Loaded } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { GoalTasks } from '../tasks/GoalTasks';
import { NewTaskDrawer } from '../tasks/NewTaskDrawer';
import { taskQuery } from '../tasks/queries';
import { TaskDrawer } from '../tasks/TaskDrawer';
import { GoalDrawer } from '../week-goals/GoalDrawer';
import { NewGoalDrawer } from '../week-goals/NewGoalDrawer';
import { goalQuery } from '../week-goals/queries';
import { useBoardView } from './board-view';

interface RecordProps {
  id: string;
  onClose: () => void;
}

interface OpenedProps<Item> {
  from: LiveRecord<Item>;
  onClose: () => void;
  children: (record: Item) => ReactNode;
}

function Opened<Item extends { project_id: string }>({
  from,
  onClose,
  children,
}: OpenedProps<Item>): ReactNode {
  const { project } = useProject();
  if (from.data === undefined) {
    return (
      <Drawer label="Loading" heading={<></>} onClose={onClose}>
        <Loaded from={from}>{() => null}</Loaded>
      </Drawer>
    );
  }
  return from.data?.project_id === project.id ? (
    children(from.data)
  ) : (
    <Redirect replace to={paths.notFound} />
  );
}

function OpenedTask({ id, onClose }: RecordProps): ReactNode {
  const loaded = useLiveRecord(taskQuery(useProject().project.id, id.toLowerCase()));
  return (
    <Opened from={loaded} onClose={onClose}>
      {(task) => <TaskDrawer task={task} isGone={loaded.isGone} onClose={onClose} />}
    </Opened>
  );
}

function OpenedGoal({ id, onClose }: RecordProps): ReactNode {
  const loaded = useLiveRecord(goalQuery(useProject().project.id, id.toLowerCase()));
  return (
    <Opened from={loaded} onClose={onClose}>
      {(goal) => (
        <GoalDrawer
          goal={goal}
          isGone={loaded.isGone}
          tasks={<GoalTasks goal={goal} />}
          onClose={onClose}
        />
      )}
    </Opened>
  );
}

/** Each drawer is keyed by its record, so that text typed in one can never land in another. */
export default function WorkDrawers(): ReactNode {
  const { project, canWork } = useProject();
  const { planningWeek } = useBoardView();
  const url = useUrlState();
  const base = paths.project(project.id);
  // Replacing keeps Back from leading to a record that was just deleted, or a form that was sent.
  const close = (): void => url.go(base, { replace: true });

  return (
    <Switch>
      {canWork && (
        <Route path={paths.task(project.id, CREATE)}>
          <NewTaskDrawer week={planningWeek} onClose={close} />
        </Route>
      )}
      {canWork && project.management_type === 'GOAL' && (
        <Route path={paths.goal(project.id, CREATE)}>
          <NewGoalDrawer week={planningWeek} onClose={close} />
        </Route>
      )}
      <Route<{ id: string }> path={paths.task(project.id, ':id')}>
        {({ id }) => <OpenedTask key={id} id={id} onClose={close} />}
      </Route>
      <Route<{ id: string }> path={paths.goal(project.id, ':id')}>
        {({ id }) => <OpenedGoal key={id} id={id} onClose={close} />}
      </Route>
      <Route<{ goalId: string; id: string }> path={`${paths.goal(project.id, ':goalId')}/task/:id`}>
        {({ goalId, id }) => (
          <OpenedTask
            key={id}
            id={id}
            onClose={() => url.go(paths.goal(project.id, goalId), { replace: true })}
          />
        )}
      </Route>
      <Route path={`${base}/edit`} />
      <Route path={base} />
      <Route>
        <Redirect replace to={paths.notFound} />
      </Route>
    </Switch>
  );
}
