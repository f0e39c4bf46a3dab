import { LIMITS } from '@contract/limits';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export const mailChoicesQuery = derivedQuery<Schemas['MailChoices']>({
  key: ['mail-choices'],
  scope: 'own',
  kinds: ['account'],
  read: getData('/v1/notifications/mail-choices'),
});

export const sessionsQuery = derivedQuery<Page<Schemas['OpenSession']>>({
  key: ['sessions'],
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/sessions', { limit: LIMITS.pageSize }),
});

export const apiTokensQuery = derivedQuery<Page<Schemas['ApiToken']>>({
  key: ['api-tokens'],
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/api-tokens'),
});

export const calendarFeedsQuery = derivedQuery<Page<Schemas['CalendarFeed']>>({
  key: ['calendar-feeds'],
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/calendar-feeds'),
});
