import type { operations } from '@/lib/api/schema.generated';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type LogLine = Schemas['LogLine'];
export type LogFilter = NonNullable<operations['Activity_export']['parameters']['query']>;

export const logQuery = (filter: LogFilter): LiveQuery<Page<LogLine>> =>
  derivedList({
    scope: 'own',
    kinds: ['log'],
    readPage: getPage('/v1/activity-logs', filter),
  });
