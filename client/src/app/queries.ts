import { LIMITS } from '@contract/limits';
import { inboxQuery } from '@/features/notifications/queries';
import { timersQuery } from '@/features/timesheets/timer-query';
import { bodyOf } from '@/lib/api/client';
import { derivedQuery } from '@/lib/live/live-query';
import { partOf, type Preload } from '@/lib/live/preload';
import type { Studio } from '@/lib/studio';
import { pinsQuery } from '@/features/pins/queries';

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

export const shellPreload: Preload = {
  sample: studioQuery,
  read: async (api) => {
    const { heads, inbox, pins, timers, ...rest } = await api.get('/v1/pages/shell');
    return {
      heads,
      parts: [
        partOf(studioQuery, rest),
        partOf(inboxQuery, inbox),
        partOf(pinsQuery, pins),
        partOf(timersQuery, timers),
      ],
    };
  },
};
