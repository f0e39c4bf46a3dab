import { SEARCH_KINDS } from '@contract/record-kinds';
import { SEARCH_PAGE_SIZE } from '@contract/search';
import { bodyOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';

export type Hit = Schemas['SearchHit'];

/** The result includes its search text, since it stays on screen while the next loads. */
export const searchQuery = (q: string): LiveQuery<Page<Hit> & { q: string }> =>
  derivedQuery({
    key: ['search', q],
    scope: 'projects',
    kinds: q ? [...SEARCH_KINDS] : [],
    read: async (api, { signal }) => {
      if (!q) return { q, data: [], total: 0 };
      const query = { q, limit: SEARCH_PAGE_SIZE };
      return { q, ...(await bodyOf(api.raw.GET('/v1/search', { params: { query }, signal }))) };
    },
  });
