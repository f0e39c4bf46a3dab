import { bodyOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';

export type Undelivered = Schemas['UndeliveredMail'];

const PEOPLE_SHOWN = 20;

export const undeliveredQuery = derivedQuery<Page<Undelivered>>({
  key: ['undelivered-mail'],
  scope: 'own',
  // Whatever ends a link takes its mail along, and writes a line in the log.
  kinds: ['mail', 'log'],
  read: (api, { signal }) =>
    bodyOf(api.GET('/v1/undelivered-mail', { params: { query: { limit: PEOPLE_SHOWN } }, signal })),
});
