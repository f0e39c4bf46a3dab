import type { Page, Schemas } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

/** Without a project, the studio's: deleted projects and global documents. */
export const trashQuery = (project_id?: string): LiveQuery<Page<Schemas['TrashEntry']>> =>
  derivedList({
    scope: project_id ? { projectId: project_id } : 'own',
    kinds: ['trash'],
    readPage: getPage('/v1/trash', { project_id }),
  });
