import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Bug } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import type { Selection } from '@/lib/use-selection';
import { Button } from '@/ui/Button';
import { DayPopover } from '@/ui/fields/DayPopover';
import { useProject } from '../projects/project-context';
import { CardActions } from '../records/CardActions';
import { useBugCardActions } from './use-bug-card-actions';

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
  const { canWork } = useProject();
  const { today } = useStudio();
  const { actions, dialogs, change } = useBugCardActions();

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
      canChange={canWork}
      controlsFor={deadlineFor}
    >
      {children}
      {dialogs}
    </CardActions>
  );
}
