import type { ChangeKind } from '@contract/realtime';
import { bodyOf } from '@/lib/api/client';
import type { paths } from '@/lib/api/schema.generated';
import type { HistoryLine, Page } from '@/lib/api/types';
import {
  derivedQuery,
  endingWith,
  type LiveQuery,
  readFirst,
  scopeOf,
} from '@/lib/live/live-query';

/** Every other kind's history is at `/v1/{kind}s/{id}/history`. */
const IRREGULAR_PATHS = {
  task: '/v1/week-goal-tasks/{id}/history',
  goal: '/v1/week-goals/{id}/history',
  'management-goal': '/v1/goals/{id}/history',
} as const;

type KindIn<Path> = Path extends `/v1/${infer Kind}s/{id}/history` ? Kind : never;
type HistoryPath = Extract<keyof paths, `/v1/${string}s/{id}/history`>;

/** The kinds for which the API has a history. */
export type HistoryKind = keyof typeof IRREGULAR_PATHS | Extract<KindIn<keyof paths>, ChangeKind>;

const pathOf = (kind: string): HistoryPath =>
  ((IRREGULAR_PATHS as Record<string, string>)[kind] ?? `/v1/${kind}s/{id}/history`) as HistoryPath;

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
            api.raw.GET(pathOf(kind), { params: { path: { id }, query }, signal }),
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
