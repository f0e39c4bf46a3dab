import { LIMITS } from '@contract/limits';
import type { Page, Schemas } from '@/lib/api/types';
import { type LiveQuery, derivedList, scopeOf } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type Tag = Schemas['Tag'];

/** A project's tags and the studio-wide ones, or without a project all that the member sees. */
export const tagsQuery = (project_id?: string): LiveQuery<Page<Tag>> =>
  derivedList({
    scope: scopeOf(project_id),
    kinds: ['tag'],
    firstSize: LIMITS.pageSize,
    readPage: getPage('/v1/tags', { project_id }),
  });
