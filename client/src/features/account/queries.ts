import { LIMITS } from '@contract/limits';
import { bodyOf, dataOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';

export const mailChoicesQuery = derivedQuery<Schemas['MailChoices']>({
  key: ['mail-choices'],
  scope: 'own',
  kinds: ['account'],
  read: (api, { signal }) => dataOf(api.GET('/v1/notifications/mail-choices', { signal })),
});

export const sessionsQuery = derivedQuery<Page<Schemas['OpenSession']>>({
  key: ['sessions'],
  scope: 'own',
  kinds: ['account'],
  read: (api, { signal }) =>
    bodyOf(api.GET('/v1/sessions', { params: { query: { limit: LIMITS.pageSize } }, signal })),
});

export const apiTokensQuery = derivedQuery<Page<Schemas['ApiToken']>>({
  key: ['api-tokens'],
  scope: 'own',
  kinds: ['account'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/api-tokens', { signal })),
});

export const calendarFeedsQuery = derivedQuery<Page<Schemas['CalendarFeed']>>({
  key: ['calendar-feeds'],
  scope: 'own',
  kinds: ['account'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/calendar-feeds', { signal })),
});
