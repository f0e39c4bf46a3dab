import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { DrawerKind } from '@contract/pages';
import { NewBlockerDrawer } from '@/features/blockers/NewBlockerDrawer';
import { useBoardView } from '@/features/board/board-view';
import { useCanFileBugs } from '@/features/bugs/bug-actions';
import { NewBugDrawer } from '@/features/bugs/NewBugDrawer';
import { NewDocumentDrawer } from '@/features/documents/NewDocumentDrawer';
import { useProject } from '@/features/projects/project-context';
import { NewTaskDrawer } from '@/features/tasks/NewTaskDrawer';
import { NewGoalDrawer } from '@/features/week-goals/NewGoalDrawer';
import { paths } from '@/lib/paths';

interface NewRecordProps {
  kind: DrawerKind;
  /** The goal whose drawer it was opened from. */
  goalId?: string;
  /** Likewise the release item. */
  releaseItemId?: string;
  onClose: () => void;
}

export function NewRecordDrawer({
  kind,
  goalId,
  releaseItemId,
  onClose,
}: NewRecordProps): ReactNode {
  const { project, canWork } = useProject();
  const { planningWeek } = useBoardView();
  const canFileBugs = useCanFileBugs();

  if (kind === 'bug' && canFileBugs)
    return <NewBugDrawer goalId={goalId} releaseItemId={releaseItemId} onClose={onClose} />;
  if (kind === 'document' && canWork)
    return <NewDocumentDrawer projectId={project.id} onClose={onClose} />;
  if (kind === 'blocker' && canWork) return <NewBlockerDrawer goalId={goalId} onClose={onClose} />;
  if (kind === 'task' && canWork) return <NewTaskDrawer week={planningWeek} onClose={onClose} />;
  if (kind === 'goal' && canWork && project.management_type === 'GOAL')
    return <NewGoalDrawer week={planningWeek} onClose={onClose} />;
  return <Redirect replace to={paths.notFound} />;
}
