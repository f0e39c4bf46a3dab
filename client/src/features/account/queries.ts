import { LIMITS } from '@contract/limits';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export const mailChoicesQuery = derivedQuery<Schemas['MailChoices']>({
  scope: 'own',
  kinds: ['account'],
  read: getData('/v1/notifications/mail-choices'),
});

export const sessionsQuery = derivedQuery<Page<Schemas['OpenSession']>>({
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/sessions', { limit: LIMITS.pageSize }),
});

export const apiTokensQuery = derivedQuery<Page<Schemas['ApiToken']>>({
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/api-tokens'),
});

export const calendarFeedsQuery = derivedQuery<Page<Schemas['CalendarFeed']>>({
  scope: 'own',
  kinds: ['account'],
  read: getBody('/v1/calendar-feeds'),
});
