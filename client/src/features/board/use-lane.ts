import { useSetAtom } from 'jotai';
import { useEffect } from 'react';
import type { Task } from '@/lib/api/types';
import { type LiveListResult, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tasksQuery } from '../tasks/queries';
import { useBoardView } from './board-view';
import { useFrozenWhileDragging } from './DragArea';
import { type Lane, shownLanesAtom } from './lanes';

/** A lane's live tasks, narrowed by the board's filters. */
export function useLane(lane: Lane): LiveListResult<Task> {
  const { filter, sort } = useBoardView();
  const setShown = useSetAtom(shownLanesAtom);
  const list = useLiveList(tasksQuery({ ...filter, ...lane.filter }, useStudio().today, sort));
  const data = useFrozenWhileDragging(list.data);

  useEffect(() => {
    setShown((shown) => new Map(shown).set(lane.id, { lane, tasks: data?.data ?? [] }));
  }, [setShown, lane, data]);
  // A separate effect, so that a lane keeps its position in the map while it is mounted.
  useEffect(
    () => () => setShown((shown) => new Map([...shown].filter(([id]) => id !== lane.id))),
    [setShown, lane.id],
  );

  return { ...list, data };
}
