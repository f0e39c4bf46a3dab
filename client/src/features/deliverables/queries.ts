import type { DeliverableStatus } from '@contract/deliverables';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { Deliverable, Page } from '@/lib/api/types';
import { derivedList, type LiveQuery, recordQuery } from '@/lib/live/live-query';

export const deliverablesQuery = (
  project_id: string,
  statuses?: DeliverableStatus[],
): LiveQuery<Page<Deliverable>> =>
  derivedList({
    key: ['deliverables', project_id, statuses],
    kind: 'deliverable',
    scope: { projectId: project_id },
    kinds: ['deliverable'],
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/deliverables', {
          params: { query: { project_id, statuses, ...window } },
          signal,
        }),
      ),
  });

export const deliverableQuery = (projectId: string, id: string): LiveQuery<Deliverable | null> =>
  recordQuery({
    kind: 'deliverable',
    id,
    scope: { projectId },
    read: (api, { signal }) => dataOf(api.GET('/v1/deliverables/{id}', { ...byId(id), signal })),
  });
