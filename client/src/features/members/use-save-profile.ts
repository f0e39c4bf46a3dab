import { byId, dataOf } from '@/lib/api/client';
import type { Profile, Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';

export function useSaveProfile(): (
  member: Profile,
  body: Schemas['UpdateMember'],
) => Promise<Profile> {
  const cache = useLiveCache();
  return async ({ id }, body) => {
    const saved = await dataOf(cache.api.PUT('/v1/members/{id}', { ...byId(id), body }));
    await cache.readAgain('member');
    return saved;
  };
}
