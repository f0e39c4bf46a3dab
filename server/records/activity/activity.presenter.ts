import { momentIn } from '../../contract/dates';
import { textOf, verbOf } from '../../contract/message-text';
import { defineMessages, namesRecord, type Words } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { nounOf } from '../../contract/record-kinds';
import type { SheetColumn } from '../../contract/time-sheets';
import { sql } from '../../platform/database/sql';
import type { KindRegistry } from '../registry/kind-registry';
import type { LogLine } from './activity.dto';
import { messageOfLine } from './log-lines';
import { changesOf, type Names, rawValuesOf } from './logged-values';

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

/** In the active locale. */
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
    ...row,
    old_data: rawValuesOf(seen.old_data),
    data: rawValuesOf(seen.data),
    deed: verbOf(message),
    entity_name: namesRecord(message) ? textOf(entity_message ?? row.entity_name) : '',
    changes: changesOf(seen, log, names),
    is_hidden,
    created_at: row.created_at.toISOString(),
  };
}

const HEADERS = defineMessages('logHeader', {
  time: 'Time',
  member: 'Member',
  action: 'Action',
  record: 'Record',
  kind: 'Kind',
  project: 'Project',
  before: 'Before',
  after: 'After',
});

export function logSheetColumns(timeZone: string): SheetColumn<LogLine>[] {
  const values = (side: 'before' | 'after') => (line: LogLine) =>
    line.changes
      .filter((change) => change[side])
      .map((change) => `${change.label}: ${change[side]}`)
      .join('; ');
  const cells: [Words, (line: LogLine) => string | undefined][] = [
    [HEADERS.time, ({ created_at }) => momentIn(timeZone, new Date(created_at))],
    [HEADERS.member, ({ invoker }) => invoker?.name ?? 'Weekline'],
    [HEADERS.action, ({ deed }) => deed],
    [HEADERS.record, ({ entity_name }) => entity_name],
    [HEADERS.kind, ({ entity_type }) => textOf(nounOf(entity_type))],
    [HEADERS.project, ({ project }) => project?.name],
    [HEADERS.before, values('before')],
    [HEADERS.after, values('after')],
  ];
  return cells.map(([header, cellOf]) => ({
    header,
    kind: 'text',
    cellOf: (line) => cellOf(line) || null,
  }));
}
