import type { Change } from '@contract/realtime';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';
import { getBody } from '@/lib/live/readers';

// Apart from the other queries, which a board's first download does not need.

export type ProjectWeek = Pick<Schemas['CloseWeekInput'], 'project_id' | 'week_time_id'>;

export const closedWeekQuery = (week: ProjectWeek): LiveQuery<Page<Schemas['ClosedWeek']>> => {
  const live = derivedQuery<Page<Schemas['ClosedWeek']>>({
    scope: { projectId: week.project_id },
    kinds: ['week', 'task'],
    read: getBody('/v1/closed-weeks', week),
  });
  // Every board runs this query, so task changes refetch it only for a closed week.
  const concerns = ({ total }: Page<Schemas['ClosedWeek']>, { kind }: Change): boolean =>
    kind !== 'task' || total > 0;
  return {
    ...live,
    react: (cached, change) =>
      concerns(cached, change) ? live.react(cached, change) : { data: cached },
  };
};
