import type { Profile, Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';

export function useSaveProfile(): (
  member: Profile,
  body: Schemas['UpdateMember'],
) => Promise<Profile> {
  const cache = useLiveCache();
  return async ({ id }, body) => {
    const saved = await cache.api.put('/v1/members/{id}', { id, body });
    await cache.readAgain('member');
    return saved;
  };
}
