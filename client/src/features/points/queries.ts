import type { Day, Month } from '@contract/dates';
import type { PeriodKind } from '@contract/points';
import type { ChangeKind } from '@contract/realtime';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, nullIfAbsent } from '@/lib/live/live-query';
import { getBody, getPage } from '@/lib/live/readers';

export type Player = Schemas['Player'];
export type PointEntry = Schemas['PointEntry'];

export const BOARD_PAGE_SIZE = 20;

export interface BoardFilter {
  period: PeriodKind;
  date: Day;
  page?: number;
}

/** Teams and projects decide whose history may be opened. */
const SHOWN_IN_POINTS: ChangeKind[] = ['points', 'member', 'project'];

export const playersQuery = (
  board: 'players' | 'engineers',
  query: BoardFilter,
): LiveQuery<Page<Player>> =>
  derivedQuery({
    scope: 'projects',
    kinds: SHOWN_IN_POINTS,
    read: getBody(`/v1/leaderboard/${board}`, query),
  });

export const rankedProjectsQuery = (
  query: BoardFilter,
): LiveQuery<Page<Schemas['RankedProject']>> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['goal', 'project'],
    read: getBody('/v1/leaderboard/projects', query),
  });

export const totalsQuery = (query: { name?: string; page?: number }): LiveQuery<Page<Player>> =>
  derivedQuery({
    scope: 'own',
    kinds: SHOWN_IN_POINTS,
    read: getBody('/v1/member-points/totals', query),
  });

export type History = Page<PointEntry> & { isHidden?: boolean };

export function pointHistoryQuery(member_id: string): LiveQuery<History> {
  const list = derivedList<PointEntry>({
    scope: 'projects',
    kinds: SHOWN_IN_POINTS,
    firstSize: 20,
    readPage: getPage('/v1/member-points', { member_id }),
  });
  return {
    ...list,
    read: async (api, context) =>
      (await nullIfAbsent(list.read(api, context))) ?? { data: [], total: 0, isHidden: true },
  };
}

export const bonusQuery = (month: Month): LiveQuery<Page<Schemas['Bonus']>> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['bonus', ...SHOWN_IN_POINTS],
    read: getBody('/v1/member-bonuses', { month }),
  });

export const ownBonusesQuery = derivedQuery<Page<Schemas['OwnBonus']>>({
  scope: 'own',
  kinds: ['bonus'],
  read: getBody('/v1/member-bonuses/me'),
});
