import { msg } from '../../contract/messages';
import { TRASH_DAYS } from '../../contract/trash';
import { personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { codeOf } from '../registry/project-records';
import type { TrashEntry } from './trash.dto';

const KEPT_MS = TRASH_DAYS * 24 * 60 * 60 * 1000;

/** What was deleted before this has expired, whether or not a worker has purged it yet. */
export const cutOffAt = (now: Date): Date => new Date(now.getTime() - KEPT_MS);

export const TRASH_ENTRIES = new RecordSource({
  what: msg('Deleted record'),
  id: sql`trash.id`,
  columns: sql`trash.id, trash.kind, trash.project_id, trash.name, trash.total_inside, trash.deleted_at,
    ${codeOf(sql`trash.number`)} AS prefix_code, ${personWithId(sql`trash.deleted_by`)} AS deleted_by`,
  from: sql`trash LEFT JOIN projects p ON p.id = trash.project_id`,
  exists: sql`p.deleted_at IS NULL`,
  present: (row: Omit<WithDates<TrashEntry>, 'url' | 'expires_at'>): Omit<TrashEntry, 'url'> => ({
    ...withInstants(row),
    expires_at: new Date(row.deleted_at.getTime() + KEPT_MS).toISOString(),
  }),
});
