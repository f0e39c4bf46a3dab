import type { DeliverableStatus } from '@contract/deliverables';
import type { Deliverable, Page } from '@/lib/api/types';
import { derivedList, type LiveQuery, projectRecordQuery } from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';

export const deliverablesQuery = (
  project_id: string,
  statuses?: DeliverableStatus[],
): LiveQuery<Page<Deliverable>> =>
  derivedList({
    kind: 'deliverable',
    scope: { projectId: project_id },
    kinds: ['deliverable'],
    readPage: getPage('/v1/deliverables', { project_id, statuses }),
  });

export const deliverableQuery = projectRecordQuery<Deliverable>('deliverable', (id) =>
  getData('/v1/deliverables/{id}', id),
);
