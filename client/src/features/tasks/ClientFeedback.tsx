import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { Notice } from '@/ui/States';
import { isClosedWork } from '@contract/tasks';

/** What the client asked to change, for as long as the task is open again. */
export function ClientFeedback({ task }: { task: Task }): ReactNode {
  const { status, feedback } = task.deliverable;
  if (!feedback || status === 'ACCEPTED' || isClosedWork(task)) return null;
  return (
    <Notice tone="warning">
      <span className="plain-text">
        <b>{t('Changes requested:')}</b> {feedback}
      </span>
    </Notice>
  );
}
