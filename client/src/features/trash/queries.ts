import { bodyOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';

/** Without a project, the studio's: deleted projects and global documents. */
export const trashQuery = (project_id?: string): LiveQuery<Page<Schemas['TrashEntry']>> =>
  derivedList({
    key: ['trash', project_id],
    scope: project_id ? { projectId: project_id } : 'own',
    kinds: ['trash'],
    readPage: (api, window, signal) =>
      bodyOf(api.GET('/v1/trash', { params: { query: { project_id, ...window } }, signal })),
  });
