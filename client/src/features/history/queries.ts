import { bodyOf } from '@/lib/api/client';
import type { HistoryLine, Page } from '@/lib/api/types';
import { derivedList, endingWith, type LiveQuery } from '@/lib/live/live-query';

const PATHS = {
  task: '/v1/week-goal-tasks/{id}/history',
  bug: '/v1/bugs/{id}/history',
  blocker: '/v1/blockers/{id}/history',
  release: '/v1/releases/{id}/history',
  'release-item': '/v1/release-items/{id}/history',
} as const;

export type HistoryKind = keyof typeof PATHS;

export const historyQuery = (
  kind: HistoryKind,
  projectId: string,
  id: string,
): LiveQuery<Page<HistoryLine>> =>
  endingWith(
    id,
    derivedList({
      key: ['history', kind, id],
      scope: { projectId },
      kinds: ['activity'],
      id,
      readPage: (api, query, signal) =>
        bodyOf(api.GET(PATHS[kind], { params: { path: { id }, query }, signal })),
    }),
  );
