import { bodyOf } from '@/lib/api/client';
import type { HistoryLine, Page } from '@/lib/api/types';
import {
  derivedQuery,
  endingWith,
  type LiveQuery,
  readFirst,
  scopeOf,
} from '@/lib/live/live-query';

const PATHS = {
  task: '/v1/week-goal-tasks/{id}/history',
  bug: '/v1/bugs/{id}/history',
  goal: '/v1/week-goals/{id}/history',
  'management-goal': '/v1/goals/{id}/history',
  blocker: '/v1/blockers/{id}/history',
  release: '/v1/releases/{id}/history',
  'release-item': '/v1/release-items/{id}/history',
} as const;

export type HistoryKind = keyof typeof PATHS;

type History = Page<HistoryLine> & { is_behind?: boolean };

export function historyQuery(
  kind: HistoryKind,
  projectId: string | undefined,
  id: string,
): LiveQuery<History> {
  const live = derivedQuery<History>({
    key: ['history', kind, id],
    scope: scopeOf(projectId),
    kinds: [kind],
    id,
    read: async (api, context) => {
      let isBehind = false;
      const lines = await readFirst(
        async (_api, query, signal) => {
          const page = await bodyOf(
            api.GET(PATHS[kind], { params: { path: { id }, query }, signal }),
          );
          isBehind ||= page.is_behind;
          return page;
        },
        api,
        context,
      );
      return isBehind ? { ...lines, is_behind: true } : lines;
    },
  });
  return endingWith(id, {
    ...live,
    gone: { data: [], total: 0 },
    isUnfinished: ({ is_behind }: History) => !!is_behind,
  });
}
