import { useEffect } from 'react';
import type { Task } from '@/lib/api/types';
import { type LiveListResult, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tasksQuery } from '../tasks/queries';
import { useBoardView } from './board-view';
import { useDragging, useStillWhileDragging } from './DragArea';
import type { Lane } from './lanes';

/** A lane's live tasks, narrowed by the board's filters. */
export function useLane(lane: Lane): LiveListResult<Task> {
  const { filter, sort } = useBoardView();
  const { shown } = useDragging();
  const list = useLiveList(tasksQuery({ ...filter, ...lane.filter }, useStudio().today, sort));
  const data = useStillWhileDragging(list.data);

  useEffect(() => {
    shown.set(lane.id, { lane, tasks: data?.data ?? [] });
    return () => void shown.delete(lane.id);
  }, [shown, lane, data]);

  return { ...list, data };
}
