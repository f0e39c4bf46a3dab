import { NotebookPen, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { SORT_DIRECTIONS, type SortDirection } from '@contract/sorting';
import { usePaged } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { LoadedItems } from '@/ui/LoadedList';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { EmptyState } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { TimeAgo } from '@/ui/Time';
import { GoalLogModal } from './GoalLogModal';
import { type GoalLog, goalLogsQuery, type ManagementGoal } from './queries';

const ORDERS: Tab<SortDirection>[] = [
  { value: 'DESC', label: t('Latest') },
  { value: 'ASC', label: t('Oldest') },
];

interface LogCardProps {
  log: GoalLog;
  canManage: boolean;
  onEdit: () => void;
}

function LogCard({ log, canManage, onEdit }: LogCardProps): ReactNode {
  const { remove } = useWrites('goal-log', '/v1/goal-logs');
  const isMine = log.author.id === useStudio().me.id;
  const askToRemove = async (): Promise<void> => {
    if (
      !(await confirmDeletion(msg('log'), t("The system will no longer contain this log's data.")))
    )
      return;
    await remove(log);
    toast(t('The log has been deleted.'));
  };
  return (
    <article className="panel">
      <div className="row">
        <PersonName person={log.author} />
        <TimeAgo instant={log.created_at} />
        <span className="row-actions push-right">
          {isMine && <IconButton icon={Pencil} label={t('Edit log')} onClick={onEdit} />}
          {(isMine || canManage) && (
            <IconButton icon={Trash2} label={t('Delete log')} action={askToRemove} />
          )}
        </span>
      </div>
      <RichTextView value={log.description} />
    </article>
  );
}

export function GoalProgress({ goal }: { goal: ManagementGoal }): ReactNode {
  const url = useUrlState();
  const order = url.choice('logs', SORT_DIRECTIONS) ?? 'DESC';
  const logs = usePaged(goalLogsQuery(goal.id, order));
  const [writing, setWriting] = useState<{ log?: GoalLog }>();
  return (
    <>
      <div className="row">
        <Tabs
          label={t('Sort')}
          variant="segments"
          tabs={ORDERS}
          value={order}
          onChange={(next) => url.set({ logs: next === 'DESC' ? null : next }, { replace: true })}
        />
        <Button icon={Plus} className="push-right" onClick={() => setWriting({})}>
          {t('Log progress')}
        </Button>
      </div>
      <LoadedItems
        from={logs}
        empty={
          <EmptyState
            icon={NotebookPen}
            title={t('No progress logged')}
            hint={t('Say what has moved, and what is next.')}
          />
        }
      >
        {(log) => (
          <LogCard
            key={log.id}
            log={log}
            canManage={goal.can_manage}
            onEdit={() => setWriting({ log })}
          />
        )}
      </LoadedItems>
      {writing && (
        <GoalLogModal goalId={goal.id} log={writing.log} onClose={() => setWriting(undefined)} />
      )}
    </>
  );
}
