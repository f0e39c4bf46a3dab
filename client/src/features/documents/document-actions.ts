import { useContext } from 'react';
import { canEditGlobalDocument } from '@contract/documents';
import { t } from '@contract/message-text';
import { ProjectContext } from '@/features/projects/project-context';
import type { Schemas, StudioDocument } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { writeOptimistically } from '@/lib/live/optimistic';
import { seenIn, useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';

type Changes = Partial<
  Pick<StudioDocument, 'title' | 'content' | 'url' | 'is_pinned' | 'is_shared'>
>;

export interface DocumentActions {
  create: (input: Schemas['CreateDocument'], idempotencyKey: string) => Promise<StudioDocument>;
  /** `expected` defaults to the document's current values of the changed fields. */
  update: (record: StudioDocument, changes: Changes, expected?: object) => Promise<StudioDocument>;
  togglePinned: (record: StudioDocument) => void;
  toggleShared: (record: StudioDocument) => void;
  restore: (record: StudioDocument, revision: number) => Promise<StudioDocument>;
  remove: (record: StudioDocument) => Promise<unknown>;
}

export function useDocumentActions(): DocumentActions {
  const cache = useLiveCache();
  const writes = useWrites('document', '/v1/documents');

  const hasClient = useContext(ProjectContext)?.project.has_client;

  const update: DocumentActions['update'] = (record, changes, expected = seenIn(record, changes)) =>
    writes.update(record, { ...changes, expected: { ...expected } }, changes);
  const report = (saving: Promise<StudioDocument>, outcome: (name: string) => string): void =>
    void saving.then(({ title }) => toast(outcome(title)), toastError);

  return {
    update,
    create: (body, key) => writes.create(key, body),
    togglePinned: (record) =>
      report(update(record, { is_pinned: !record.is_pinned }), (name) =>
        record.is_pinned
          ? t('{name} has been unpinned.', { name })
          : t('{name} has been pinned.', { name }),
      ),
    // Sends the expected revision, so that nobody shares a text that they have not seen.
    toggleShared: (record) =>
      record.is_shared
        ? report(update(record, { is_shared: false }), (name) =>
            t('{name} is no longer shared.', { name }),
          )
        : report(update(record, { is_shared: true }, { revision: record.revision }), (name) =>
            hasClient
              ? t('{name} has been shared with the client.', { name })
              : t('{name} will be shared once the project has a client.', { name }),
          ),
    restore: (record, revision) =>
      writeOptimistically(cache, { kind: 'document', op: 'update', record, patch: {} }, () =>
        cache.api.post('/v1/documents/{id}/restore-version', {
          id: record.id,
          body: { revision, expected: { revision: record.revision } },
        }),
      ),
    remove: (record) => writes.remove(record),
  };
}

/** A project's document is only ever shown inside its project. */
export function useCanEditDocument(record: StudioDocument): boolean {
  const { me } = useStudio();
  const open = useContext(ProjectContext);
  return record.project_id ? !!open?.canWork : canEditGlobalDocument(me, record);
}
