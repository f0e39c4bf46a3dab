import { compareKeys } from '@contract/text';
import { hasWords } from '@contract/word-matching';
import type { DocumentVersion, Page, StudioDocument } from '@/lib/api/types';
import {
  derivedList,
  endingWith,
  listQuery,
  type LiveList,
  type LiveQuery,
  recordQuery,
  type Scope,
} from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';

/** Global documents, which have no project, are pushed to the staff. */
const scopeIn = (projectId: string | null): Scope => (projectId ? { projectId } : 'own');

export function documentsQuery(projectId: string | null, title?: string): LiveList<StudioDocument> {
  const query = { title, ...(projectId ? { project_id: projectId } : { is_global: true }) };
  return listQuery<StudioDocument>({
    kind: 'document',
    scope: scopeIn(projectId),
    readPage: getPage('/v1/documents', query),
    rules: {
      matches: (each) => each.project_id === projectId && hasWords(each.title, title ?? ''),
      compare: (a, b) =>
        Number(b.is_pinned) - Number(a.is_pinned) ||
        compareKeys(b.edited_at, a.edited_at) ||
        compareKeys(a.id, b.id),
      isApproximate: !!title,
    },
  });
}

export const documentQuery = (
  projectId: string | null,
  id: string,
): LiveQuery<StudioDocument | null> =>
  recordQuery({
    kind: 'document',
    id,
    scope: scopeIn(projectId),
    read: getData('/v1/documents/{id}', id),
  });

/** Not for Clients, who would get a 403. */
export const versionsQuery = (
  projectId: string | null,
  id: string,
): LiveQuery<Page<DocumentVersion>> =>
  endingWith(
    id,
    derivedList({
      scope: scopeIn(projectId),
      kinds: ['document'],
      id,
      firstSize: 20,
      readPage: getPage('/v1/documents/{id}/versions', id),
    }),
  );
