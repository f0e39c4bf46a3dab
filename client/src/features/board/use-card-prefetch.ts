import { useEffect } from 'react';
import { useLiveCache } from '@/lib/live/hooks';
import { useProject } from '../projects/project-context';
import { taskQuery } from '../tasks/queries';

/** Longer than a pointer takes to cross a card, and shorter than aiming at one. */
const REST_MS = 120;

/** Reads the task of a card that the pointer rests on, so that its drawer opens with its description. */
export function useCardPrefetch(): void {
  const cache = useLiveCache();
  const projectId = useProject().project.id;
  useEffect(() => {
    let [id, timer]: [string?, ReturnType<typeof setTimeout>?] = [];
    const follow = ({ target, buttons }: PointerEvent): void => {
      const card =
        target instanceof Element && buttons === 0
          ? target.closest<HTMLElement>('[data-card-id]')
          : null;
      if (card?.dataset.cardId === id) return;
      clearTimeout(timer);
      const taskId = (id = card?.dataset.cardId);
      if (taskId) timer = setTimeout(() => cache.prefetch(taskQuery(projectId, taskId)), REST_MS);
    };
    document.addEventListener('pointermove', follow);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('pointermove', follow);
    };
  }, [cache, projectId]);
}
