import { type ReactNode, useEffect } from 'react';
import { isDay, shiftWeek } from '@contract/dates';
import { useLiveCache } from '@/lib/live/hooks';
import { useBoardView } from '../board/board-view';
import { useProject } from '../projects/project-context';
import { WeekBoard } from '../week-review/WeekBoard';
import { weekPreload } from './queries';

/** The week on screen goes first, and someone who steps through weeks does not load each one's neighbours. */
const NEIGHBOURS_DELAY_MS = 300;

/** The board. It keeps the weeks before and after its own ready. */
export default function BoardTab(): ReactNode {
  const cache = useLiveCache();
  const projectId = useProject().project.id;
  const { week, mode, isFiltered } = useBoardView();
  const shown = mode !== 'list' && !isFiltered ? week : undefined;
  useEffect(() => {
    const neighbours = shown ? [shiftWeek(shown, 1), shiftWeek(shown, -1)].filter(isDay) : [];
    const timer = setTimeout(() => {
      for (const each of neighbours) void cache.preload(weekPreload(projectId, each));
    }, NEIGHBOURS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [cache, projectId, shown]);
  return <WeekBoard />;
}
