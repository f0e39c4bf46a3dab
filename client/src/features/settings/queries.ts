import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export type Undelivered = Schemas['UndeliveredMail'];

const PEOPLE_SHOWN = 20;

export const undeliveredQuery = (only_refused: boolean): LiveQuery<Page<Undelivered>> =>
  derivedQuery<Page<Undelivered>>({
    scope: 'own',
    // Revoking a link deletes its mail and writes a log line, so log changes trigger a refetch.
    kinds: ['mail', 'log'],
    read: getBody('/v1/undelivered-mail', { limit: PEOPLE_SHOWN, only_refused }),
  });

export const outboundQuery: LiveQuery<Schemas['OutboundStatus']> = {
  key: ['outbound'],
  scope: 'own',
  read: getData('/v1/outbound'),
  // Every admin's tab runs this query, so log changes refetch it only while its count is above zero.
  react: (data, { kind }) => {
    const isCounting = Boolean(data.pause ?? data.mail_outage);
    return {
      data,
      isStale: kind === 'outbound' || kind === 'mail' || (kind === 'log' && isCounting),
    };
  },
};
