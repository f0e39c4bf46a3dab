import type { Day, Month } from '@contract/dates';
import type { PeriodKind } from '@contract/points';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, nullIfAbsent } from '@/lib/live/live-query';

export type Player = Schemas['Player'];
export type PointEntry = Schemas['PointEntry'];

export const BOARD_PAGE_SIZE = 20;

export interface BoardFilter {
  period: PeriodKind;
  date: Day;
  page?: number;
}

/** Whose history may be opened follows teams and projects. */
const SHOWN_IN_POINTS: ChangeKind[] = ['points', 'member', 'project'];

export const playersQuery = (
  board: 'players' | 'engineers',
  query: BoardFilter,
): LiveQuery<Page<Player>> =>
  derivedQuery({
    key: ['leaderboard', board, query],
    scope: 'projects',
    kinds: SHOWN_IN_POINTS,
    read: (api, { signal }) =>
      bodyOf(api.GET(`/v1/leaderboard/${board}`, { params: { query }, signal })),
  });

export const rankedProjectsQuery = (
  query: BoardFilter,
): LiveQuery<Page<Schemas['RankedProject']>> =>
  derivedQuery({
    key: ['leaderboard', 'projects', query],
    scope: 'projects',
    kinds: ['goal', 'project'],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/leaderboard/projects', { params: { query }, signal })),
  });

export const totalsQuery = (query: { name?: string; page?: number }): LiveQuery<Page<Player>> =>
  derivedQuery({
    key: ['point-totals', query],
    scope: 'own',
    kinds: SHOWN_IN_POINTS,
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/member-points/totals', { params: { query }, signal })),
  });

export type History = Page<PointEntry> & { isHidden?: boolean };

export function pointHistoryQuery(member_id: string): LiveQuery<History> {
  const list = derivedList<PointEntry>({
    key: ['point-history', member_id],
    scope: 'projects',
    kinds: SHOWN_IN_POINTS,
    firstSize: 20,
    readPage: (api, window, signal) =>
      bodyOf(api.GET('/v1/member-points', { params: { query: { member_id, ...window } }, signal })),
  });
  return {
    ...list,
    read: async (api, context) =>
      (await nullIfAbsent(list.read(api, context))) ?? { data: [], total: 0, isHidden: true },
  };
}

export const bonusQuery = (month: Month): LiveQuery<Page<Schemas['Bonus']>> =>
  derivedQuery({
    key: ['bonus', month],
    scope: 'projects',
    kinds: ['bonus', ...SHOWN_IN_POINTS],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/member-bonuses', { params: { query: { month } }, signal })),
  });

export const ownBonusesQuery = derivedQuery<Page<Schemas['OwnBonus']>>({
  key: ['own-bonuses'],
  scope: 'own',
  kinds: ['bonus'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/member-bonuses/me', { signal })),
});
