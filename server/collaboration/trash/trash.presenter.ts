import {
  documentPath,
  isDrawerKind,
  projectPath,
  recordPath,
  releasePath,
} from '../../contract/pages';
import { TRASH_DAYS, type TrashKind } from '../../contract/trash';
import { personWithId } from '../../people/members/member-sql';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import { codeOf } from '../../work/projects/project-sql';
import type { RestoredRecord, TrashEntry } from './trash.dto';

const KEPT_MS = TRASH_DAYS * 24 * 60 * 60 * 1000;

/** What was deleted before this has expired, whether or not a worker has purged it yet. */
export const cutOffAt = (now: Date): Date => new Date(now.getTime() - KEPT_MS);

const TABS: Partial<Record<TrashKind, string>> = {
  milestone: 'information',
  feature: 'bugs',
  step: 'blockers',
};

export function pageOfRestored({ id, kind, project_id }: Omit<RestoredRecord, 'url'>): string {
  if (!project_id) return kind === 'project' ? projectPath(id) : documentPath(id);
  if (kind === 'release') return releasePath(id);
  return isDrawerKind(kind)
    ? recordPath(kind, { project_id, id })
    : projectPath(project_id, TABS[kind]);
}

type EntryRow = Omit<TrashEntry, 'url' | 'deleted_at' | 'expires_at'> & { deleted_at: Date };

export const TRASH_ENTRIES = new RecordSource({
  what: 'Deleted record',
  id: sql`t.id`,
  columns: sql`t.id, t.kind, t.project_id, t.name, t.total_inside, t.deleted_at,
    ${codeOf(sql`t.number`)} AS prefix_code, ${personWithId(sql`t.deleted_by`)} AS deleted_by`,
  from: sql`trash t LEFT JOIN projects p ON p.id = t.project_id`,
  exists: sql`p.deleted_at IS NULL`,
  present: (row: EntryRow): TrashEntry => ({
    ...row,
    url: pageOfRestored(row),
    deleted_at: row.deleted_at.toISOString(),
    expires_at: new Date(row.deleted_at.getTime() + KEPT_MS).toISOString(),
  }),
});
