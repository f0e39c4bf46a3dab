import type { BugPriority, BugSeverity, BugStatus } from '@contract/bugs';
import { Flame, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Bug } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import type { Selection } from '@/lib/use-selection';
import { Button } from '@/ui/Button';
import { DayPopover } from '@/ui/fields/DayPopover';
import { useProject } from '../projects/project-context';
import { type CardAction, CardActions } from '../records/CardActions';
import { COMMON_ACTIONS, useAssignToMe } from '../records/common-card-actions';
import { updatedText } from '../records/updated-text';
import { confirmMoveCardsToTrash, useDeletedToast } from '../trash/use-restore';
import { type BugChanges, useBugActions } from './bug-actions';
import { BUG_PRIORITY_OPTIONS, BUG_STATUS_OPTIONS, SEVERITY_OPTIONS } from './bug-icons';
import { assigneeOptions } from './BugMarks';
import { featuresQuery } from './queries';
import { featureOptions } from './feature-names';

interface BugCardActionsProps {
  bugs: Bug[];
  selection: Selection;
  children: ReactNode;
}

export function BugCardActions({
  bugs: cards,
  selection,
  children,
}: BugCardActionsProps): ReactNode {
  const { project, contributors } = useProject();
  const { today } = useStudio();
  const { changeUndoably, remove } = useBugActions();
  const toastDeleted = useDeletedToast();
  const features = useLive(featuresQuery(project.id)).data?.data;

  const change = (bugs: Bug[], changes: BugChanges): void =>
    changeUndoably(bugs, changes, updatedText(bugs, 'bug'));

  const askToRemove = async ([bug, ...others]: Bug[]): Promise<void> => {
    if (!bug || others.length > 0) return toast(t('Bugs are deleted one at a time.'), 'error');
    if (!(await confirmMoveCardsToTrash('bug', [bug]))) return;
    remove(bug).then(
      () => toastDeleted(t('{name} has been deleted.', { name: bug.title }), bug.id),
      toastError,
    );
  };

  const assign = (bugs: Bug[], id: string): void => change(bugs, { member_id: id || null });
  const assignToMe = useAssignToMe(assign);
  const actions: CardAction<Bug>[] = [
    {
      ...COMMON_ACTIONS.status,
      options: BUG_STATUS_OPTIONS,
      valuesOf: ({ status }) => [status],
      apply: (bugs, status) => change(bugs, { status: status as BugStatus }),
    },
    {
      ...COMMON_ACTIONS.assign,
      options: assigneeOptions(contributors),
      valuesOf: ({ member_id }) => (member_id ? [member_id] : []),
      apply: assign,
    },
    ...assignToMe,
    {
      command: t('Change the severity…'),
      button: t('Severity'),
      icon: Flame,
      options: SEVERITY_OPTIONS,
      valuesOf: ({ severity }) => [severity],
      apply: (bugs, severity) => change(bugs, { severity: severity as BugSeverity }),
    },
    {
      ...COMMON_ACTIONS.priority,
      options: BUG_PRIORITY_OPTIONS,
      valuesOf: ({ priority }) => [priority],
      apply: (bugs, priority) => change(bugs, { priority: priority as BugPriority }),
    },
    {
      command: t('Change the feature…'),
      button: t('Feature'),
      icon: Puzzle,
      options: featureOptions(features),
      valuesOf: ({ feature_id }) => [feature_id],
      apply: (bugs, feature_id) => change(bugs, { feature_id }),
    },
    { ...COMMON_ACTIONS.remove, apply: (bugs) => void askToRemove(bugs) },
  ];

  const deadlineFor = (bugs: Bug[]): ReactNode => (
    <DayPopover
      label={t('Deadline')}
      value={null}
      min={today}
      onChange={(deadline) => change(bugs, { deadline })}
    >
      <Button>{t('Deadline')}</Button>
    </DayPopover>
  );
  return (
    <CardActions
      kind="bug"
      cards={cards}
      selection={selection}
      actions={actions}
      controlsFor={deadlineFor}
    >
      {children}
    </CardActions>
  );
}
