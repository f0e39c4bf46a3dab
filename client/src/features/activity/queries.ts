import { bodyOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';

export type LogLine = Schemas['LogLine'];
export type LogFilter = NonNullable<operations['Activity_export']['parameters']['query']>;

export const logQuery = (filter: LogFilter): LiveQuery<Page<LogLine>> =>
  derivedList({
    key: ['log', filter],
    scope: 'own',
    kinds: ['log'],
    readPage: (api, window, signal) =>
      bodyOf(api.GET('/v1/activity-logs', { params: { query: { ...filter, ...window } }, signal })),
  });
