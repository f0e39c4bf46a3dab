import { bodyOf, dataOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';

export type Undelivered = Schemas['UndeliveredMail'];

const PEOPLE_SHOWN = 20;

export const undeliveredQuery = (only_refused: boolean): LiveQuery<Page<Undelivered>> =>
  derivedQuery<Page<Undelivered>>({
    key: ['undelivered-mail', only_refused],
    scope: 'own',
    // Whatever ends a link takes its mail along, and writes a line in the log.
    kinds: ['mail', 'log'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/undelivered-mail', {
          params: { query: { limit: PEOPLE_SHOWN, only_refused } },
          signal,
        }),
      ),
  });

export const outboundQuery: LiveQuery<Schemas['OutboundStatus']> = {
  key: ['outbound'],
  scope: 'own',
  read: (api, { signal }) => dataOf(api.GET('/v1/outbound', { signal })),
  // Every admin's tab holds this, so the log's many lines matter only while something is counted.
  react: (data, { kind }) => {
    const isCounting = Boolean(data.pause ?? data.mail_outage);
    return {
      data,
      isStale: kind === 'outbound' || kind === 'mail' || (kind === 'log' && isCounting),
    };
  },
};
