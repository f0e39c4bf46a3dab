import { LOGGED_KINDS, type LoggedKind } from '../../contract/activity';
import { momentIn } from '../../contract/dates';
import { decidesPayments, decidesTime, type Viewer, type ViewerRule } from '../../contract/people';
import type { SheetColumn } from '../../contract/time-sheets';
import { sql } from '../../platform/database/sql';
import type { LogLine } from './activity.dto';
import { deedOf } from './deeds';
import { changesOf, type Names } from './logged-values';

export type LogRow = Omit<LogLine, 'created_at' | 'deed' | 'changes' | 'is_hidden'> & {
  created_at: Date;
  owner_id: string | null;
};

export const LOG_COLUMNS = sql`l.id, l.action, l.entity_type, l.entity_id, l.entity_name, l.owner_id,
  l.old_data, l.data, l.created_at,
  (SELECT json_build_object('id', id, 'name', name) FROM projects WHERE id = l.project_id) AS project,
  (SELECT json_build_object('id', id, 'name', l.invoker_name, 'avatar', avatar)
     FROM members WHERE id = l.invoker_id) AS invoker`;

/** An admin sees every other kind of record. These only their owner and their deciders see. */
const PRIVATE_KINDS: Partial<Record<LoggedKind, { seenBy: ViewerRule; hidesName: boolean }>> = {
  // Its name says only which type and when, as the calendar does.
  'time-request': { seenBy: decidesTime, hidesName: false },
  allowance: { seenBy: decidesTime, hidesName: true },
  'payment-request': { seenBy: decidesPayments, hidesName: true },
};

export function presentLine({ owner_id, ...row }: LogRow, viewer: Viewer, names: Names): LogLine {
  const privacy = PRIVATE_KINDS[row.entity_type];
  const is_hidden = !!privacy && owner_id !== viewer.id && !privacy.seenBy(viewer);
  const seen = is_hidden ? { ...row, old_data: null, data: null } : row;
  return {
    ...seen,
    ...deedOf(row, is_hidden && privacy.hidesName),
    changes: changesOf(seen, names),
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
    Kind: ({ entity_type }) => LOGGED_KINDS[entity_type],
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
