import { LIMITS } from '@contract/limits';
import type { MemberStatus, SystemRole } from '@contract/people';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { Member, Page, Profile, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';

export const MEMBERS_PAGE_SIZE = 10;

export interface MemberFilter {
  name?: string;
  role_id?: string;
  team_ids?: string[];
  permissions?: SystemRole[];
  status?: MemberStatus;
  invitation_pending?: boolean;
  page?: number;
}

const EVERYTHING = { params: { query: { limit: LIMITS.pageSize } } };

export const membersQuery = (filter: MemberFilter): LiveQuery<Page<Member>> =>
  derivedQuery({
    key: ['members', filter],
    scope: 'own',
    kinds: ['member'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/members', {
          params: { query: { ...filter, limit: MEMBERS_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const memberQuery = (id: string): LiveQuery<Profile | null> =>
  recordQuery({
    kind: 'member',
    id,
    scope: 'own',
    read: (api, { signal }) => dataOf(api.GET('/v1/members/{id}', { ...byId(id), signal })),
  });

export const holdingsQuery = (id: string): LiveQuery<Page<Schemas['Holding']>> =>
  derivedQuery({
    key: ['holdings', id],
    scope: 'projects',
    kinds: ['member', 'project', 'task', 'bug', 'process', 'kpi', 'management-goal', 'calendar'],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/members/{id}/holdings', { ...byId(id), signal })),
  });

export const memberOptionsQuery = derivedList<Schemas['MemberOption']>({
  key: ['member-options'],
  scope: 'own',
  kinds: ['member'],
  firstSize: Infinity,
  readPage: (api, query, signal) =>
    bodyOf(api.GET('/v1/members/options', { params: { query }, signal })),
});

/** With those who are deactivated. */
export const everyoneQuery = derivedList<Member>({
  key: ['everyone'],
  scope: 'own',
  kinds: ['member'],
  firstSize: Infinity,
  readPage: (api, query, signal) => bodyOf(api.GET('/v1/members', { params: { query }, signal })),
});

export const jobRolesQuery = derivedQuery<Page<Schemas['CountedRole']>>({
  key: ['roles'],
  scope: 'own',
  kinds: ['settings', 'member'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/roles', { ...EVERYTHING, signal })),
});

export const teamsQuery = derivedQuery<Page<Schemas['Team']>>({
  key: ['teams'],
  scope: 'own',
  kinds: ['settings', 'member'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/teams', { ...EVERYTHING, signal })),
});

export const lockedMonthsQuery = derivedList<Schemas['LockedMonth']>({
  key: ['locked-months'],
  scope: 'own',
  kinds: ['locked-month'],
  firstSize: Infinity,
  readPage: (api, query, signal) =>
    bodyOf(api.GET('/v1/locked-months', { params: { query }, signal })),
});
