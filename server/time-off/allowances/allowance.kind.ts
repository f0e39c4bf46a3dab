import { defineMessages } from '../../contract/messages';
import { CALENDAR_PATH } from '../../contract/pages';
import { decidesTime, type Viewer } from '../../contract/people';
import { exists, type Rule, type Sql, sql } from '../../platform/database/sql';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('allowance')
export class AllowanceKind implements RecordKind {
  readonly link = (): string => CALENDAR_PATH;
  readonly log = {
    lines: defineMessages('log', {
      'allowance.adjusted': '{actor} adjusted an allowance to {record}',
    }),
    labels: defineMessages('logField', {
      year: 'Year',
      days: 'Days',
    }),
  };

  visibleTo(viewer: Viewer, id: Sql): Rule {
    return (
      decidesTime(viewer) ||
      exists(sql`leave_adjustments WHERE id = ${id} AND member_id = ${viewer.id}`)
    );
  }
}
