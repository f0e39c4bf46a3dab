import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { TaskStatus } from '@contract/tasks';
import type { Project } from '@/lib/api/types';
import { InProject } from '../projects/ProjectProvider';
import { GoalPickerModal } from '../tasks/planning-modals';
import type { GoalChoice } from '../week-goals/GoalPickerModal';
import type { WorkItem } from './queries';
import type { WorkChanging } from './use-work-changes';

interface Waiting {
  items: WorkItem[];
  status: TaskStatus;
  /** By project. */
  goals: Record<string, GoalChoice>;
}

interface StatusChanging {
  setStatus: (items: WorkItem[], status: TaskStatus) => void;
  /** To be rendered: the modal, while the change waits for a goal. */
  dialog: ReactNode;
}

/** Tasks that leave the backlog need a goal. It is asked for once in each of their projects. */
export function useStatusChanges(
  projects: Project[],
  change: WorkChanging['change'],
): StatusChanging {
  const [waiting, setWaiting] = useState<Waiting>();

  const lacksGoal = ({ kind, week_goal_id }: WorkItem, status: TaskStatus): boolean =>
    kind === 'task' && !week_goal_id && status !== 'BACKLOG' && status !== 'CANCELLED';
  const askedIn = ({ items, status, goals }: Waiting): Project | undefined =>
    projects.find(
      ({ id, management_type }) =>
        management_type === 'GOAL' &&
        !goals[id] &&
        items.some((item) => item.project_id === id && lacksGoal(item, status)),
    );

  const advance = (next: Waiting): void => {
    const { items, status, goals } = next;
    const isAsking = !!askedIn(next);
    setWaiting(isAsking ? next : undefined);
    if (!isAsking)
      change(items, (item) => ({ status, ...(lacksGoal(item, status) && goals[item.project_id]) }));
  };

  const project = waiting && askedIn(waiting);
  return {
    setStatus: (items, status) => advance({ items, status, goals: {} }),
    dialog: project && (
      <InProject key={project.id} project={project}>
        <GoalPickerModal
          title={t('Choose a goal in {project}', { project: project.name })}
          goalWeek={null}
          onConfirm={(choice) =>
            advance({ ...waiting, goals: { ...waiting.goals, [project.id]: choice } })
          }
          // It also closes after a choice, when the next project's turn has come.
          onClose={() => setWaiting((now) => (now === waiting ? undefined : now))}
        />
      </InProject>
    ),
  };
}
