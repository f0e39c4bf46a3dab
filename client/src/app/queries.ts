import { LIMITS } from '@contract/limits';
import { bodyOf } from '@/lib/api/client';
import { derivedQuery } from '@/lib/live/live-query';
import type { Studio } from '@/lib/studio';

const studio = derivedQuery<Omit<Studio, 'today'>>({
  key: ['studio'],
  scope: 'own',
  kinds: ['member', 'settings', 'locale'],
  read: async (api, { signal }) => {
    const [me, settings, tribes] = await Promise.all([
      api.get('/v1/members/me', { signal }),
      api.get('/v1/settings', { signal }),
      bodyOf(api.raw.GET('/v1/tribes', { params: { query: { limit: LIMITS.pageSize } }, signal })),
    ]);
    return { me, settings, tribes: tribes.data };
  },
});

export const studioQuery: typeof studio = { ...studio, decidesRights: true };
