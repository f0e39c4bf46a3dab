import { t } from '@contract/message-text';
import { anyoneSignedIn } from '@contract/people';
import { boardInAddress } from '@/lib/api/early-reads';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { LiveCache } from '@/lib/live/live-cache';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

const BoardTab = lazyAndPreloaded(() => import('./BoardTab'));

async function prepareBoard(cache: LiveCache): Promise<void> {
  const board = boardInAddress();
  if (!board) return;
  const [{ boardPreload }] = await Promise.all([import('./queries'), BoardTab.preload()]);
  await cache.preload(boardPreload(board));
}

export const feature: Feature = {
  routes: [
    {
      path: `${paths.projects}/:id/*?`,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ProjectPage')),
      prepare: prepareBoard,
    },
  ],
  projectTabs: [
    {
      order: 10,
      value: 'goals',
      label: t('Goals'),
      isFor: (_me, project) => project.management_type === 'GOAL',
      Screen: BoardTab,
    },
    {
      order: 10,
      value: 'tasks',
      label: t('Tasks'),
      isFor: (_me, project) => project.management_type !== 'GOAL',
      Screen: BoardTab,
    },
  ],
};
