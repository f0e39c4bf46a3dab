import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type LogLine = Schemas['LogLine'];
export type LogFilter = QueryOf<'/v1/activity-logs/export'>;

export const logQuery = (filter: LogFilter): LiveQuery<Page<LogLine>> =>
  derivedList({
    scope: 'own',
    kinds: ['log'],
    readPage: getPage('/v1/activity-logs', filter),
  });
