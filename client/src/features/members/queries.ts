import { LIMITS } from '@contract/limits';
import type { QueryOf } from '@/lib/api/requests';
import type { Member, Page, Profile, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export const MEMBERS_PAGE_SIZE = 10;

export type MemberFilter = QueryOf<'/v1/members'>;

export const membersQuery = (filter: MemberFilter): LiveQuery<Page<Member>> =>
  derivedQuery({
    scope: 'own',
    kinds: ['member'],
    read: getBody('/v1/members', { ...filter, limit: MEMBERS_PAGE_SIZE }),
  });

export const memberQuery = (id: string): LiveQuery<Profile | null> =>
  recordQuery({
    kind: 'member',
    id,
    scope: 'own',
    read: getData('/v1/members/{id}', id),
  });

export const holdingsQuery = (id: string): LiveQuery<Page<Schemas['Holding']>> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['member', 'project', 'task', 'bug', 'process', 'kpi', 'management-goal', 'calendar'],
    read: getBody('/v1/members/{id}/holdings', id),
  });

export const memberOptionsQuery = derivedList<Schemas['MemberOption']>({
  scope: 'own',
  kinds: ['member'],
  firstSize: Infinity,
  readPage: getPage('/v1/members/options'),
});

/** With those who are deactivated. */
export const everyoneQuery = derivedList<Member>({
  scope: 'own',
  kinds: ['member'],
  firstSize: Infinity,
  readPage: getPage('/v1/members'),
});

export const jobRolesQuery = derivedQuery<Page<Schemas['CountedRole']>>({
  scope: 'own',
  kinds: ['settings', 'member'],
  read: getBody('/v1/roles', { limit: LIMITS.pageSize }),
});

export const teamsQuery = derivedQuery<Page<Schemas['Team']>>({
  scope: 'own',
  kinds: ['settings', 'member'],
  read: getBody('/v1/teams', { limit: LIMITS.pageSize }),
});

export const lockedMonthsQuery = derivedList<Schemas['LockedMonth']>({
  scope: 'own',
  kinds: ['locked-month'],
  firstSize: Infinity,
  readPage: getPage('/v1/locked-months'),
});
