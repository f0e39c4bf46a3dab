import { momentIn } from '../../contract/dates';
import { textOf, verbOf } from '../../contract/message-text';
import { namesRecord, type Words } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { nounOf } from '../../contract/record-kinds';
import type { SheetColumn } from '../../contract/time-sheets';
import { sql } from '../../platform/database/sql';
import type { KindRegistry } from '../registry/kind-registry';
import type { LogLine } from './activity.dto';
import { messageOfLine } from './log-lines';
import { changesOf, type Names } from './logged-values';

export type LogRow = Omit<LogLine, 'created_at' | 'deed' | 'changes' | 'is_hidden'> & {
  created_at: Date;
  owner_id: string | null;
  entity_message: Words | null;
  /** Whether the kind's rule lets the reader know of the record. */
  is_visible: boolean;
};

export const LOG_COLUMNS = sql`l.id, l.action, l.entity_type, l.entity_id, l.entity_name, l.entity_message, l.owner_id,
  l.old_data, l.data, l.created_at,
  (SELECT json_build_object('id', id, 'name', name) FROM projects WHERE id = l.project_id) AS project,
  (SELECT json_build_object('id', id, 'name', l.invoker_name, 'avatar', avatar)
     FROM members WHERE id = l.invoker_id) AS invoker`;

export function presentLine(
  { owner_id, entity_message, is_visible, ...row }: LogRow,
  { viewer, names, kinds }: { viewer: Viewer; names: Names; kinds: KindRegistry },
): LogLine {
  const { log = {} } = kinds.get(row.entity_type);
  const isOwn = owner_id === viewer.id;
  const is_hidden = !isOwn && !(is_visible && (log.valuesVisibleTo?.(viewer) ?? true));
  const seen = is_hidden ? { ...row, old_data: null, data: null } : row;
  const message = messageOfLine(row, kinds, !isOwn && !is_visible);
  return {
    ...seen,
    deed: verbOf(message),
    entity_name: namesRecord(message) ? textOf(entity_message ?? row.entity_name) : '',
    changes: changesOf(seen, log, names),
    is_hidden,
    created_at: row.created_at.toISOString(),
  };
}

export function logSheetColumns(timeZone: string): SheetColumn<LogLine>[] {
  const values = (side: 'before' | 'after') => (line: LogLine) =>
    line.changes
      .filter((change) => change[side])
      .map((change) => `${change.label}: ${change[side]}`)
      .join('; ');
  const cells: Record<string, (line: LogLine) => string | undefined> = {
    Time: ({ created_at }) => momentIn(timeZone, new Date(created_at)),
    Member: ({ invoker }) => invoker?.name ?? 'Weekline',
    Action: ({ deed }) => deed,
    Record: ({ entity_name }) => entity_name,
    Kind: ({ entity_type }) => nounOf(entity_type),
    Project: ({ project }) => project?.name,
    Before: values('before'),
    After: values('after'),
  };
  return Object.entries(cells).map(([header, textOf]) => ({
    header,
    kind: 'text',
    cellOf: (line) => textOf(line) || null,
  }));
}
