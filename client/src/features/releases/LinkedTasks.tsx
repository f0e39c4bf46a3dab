import { Link2, Unlink } from 'lucide-react';
import { type ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import type { ReleaseItem, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useServerSearch } from '@/lib/live/use-search';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { LoadedItems } from '@/ui/LoadedList';
import { Picker } from '@/ui/Picker';
import { StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import { tasksQuery } from '../tasks/queries';
import { useTaskActions } from '../tasks/task-actions';
import { TaskRow } from '../tasks/TaskRow';
import { usePlanning } from '../tasks/use-planning';

const LATEST_FIRST = { field: 'updated_at', direction: 'DESC' } as const;

export function LinkedTasks({ item }: { item: ReleaseItem }): ReactNode {
  const { canWork } = useProject();
  const { today } = useStudio();
  const drawers = useDrawers();
  const actions = useTaskActions();
  const { tick, dialogs } = usePlanning();
  const { project_id } = item;
  const list = useLiveList(tasksQuery({ project_id, release_item_id: item.id }, today));
  const { data, ...search } = useServerSearch((typed) =>
    onlyIf(
      canWork,
      tasksQuery(
        { project_id, name: typed.slice(0, LIMITS.name) || undefined },
        today,
        LATEST_FIRST,
      ),
    ),
  );
  const found = data?.data ?? [];

  const link = (task: Task, isLinked: boolean): void =>
    void actions
      .update(task, { release_item_id: isLinked ? item.id : null })
      .then(
        () =>
          toast(
            isLinked
              ? t('{name} has been linked.', { name: task.name })
              : t('{name} has been unlinked.', { name: task.name }),
          ),
        toastError,
      );
  const toggle = (id: string): void => {
    const task = found.find((each) => each.id === id);
    if (task) link(task, task.release_item_id !== item.id);
  };
  const options = found.map(({ id, prefix_code, name: title, status, release_item_id }) => ({
    value: id,
    label: `${prefix_code} ${title}`,
    icon: <StatusIcon status={status} />,
    hint: release_item_id && release_item_id !== item.id ? t('In another release item') : undefined,
  }));

  return (
    <div className="stack">
      {canWork && (
        <div className="row">
          <Picker
            label={t('Link tasks')}
            staysOpen
            options={options}
            chosen={list.data?.data.map(({ id }) => id) ?? []}
            {...search}
            onPick={toggle}
          >
            <Button icon={Link2} onClick={() => search.onSearch('')}>
              {t('Link tasks')}
            </Button>
          </Picker>
        </div>
      )}
      <LoadedItems
        as="div"
        from={list}
        skeletonRows={Math.min(item.total_tasks, 4)}
        empty={t('No tasks are linked to this item.')}
      >
        {(task) => (
          <div key={task.id} className="linked-task row">
            <TaskRow task={task} href={drawers.nestedHrefOf('task', task.id)} onTick={tick} />
            {canWork && (
              <IconButton
                icon={Unlink}
                label={t('Unlink {name}', { name: task.name })}
                onClick={() => link(task, false)}
              />
            )}
          </div>
        )}
      </LoadedItems>
      {dialogs}
    </div>
  );
}
