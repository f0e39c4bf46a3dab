import { defineMessages } from '../../contract/messages';
import { CALENDAR_PATH } from '../../contract/pages';
import { decidesTime, isAdmin, type Viewer } from '../../contract/people';
import { REQUEST_TYPE_LABELS, type RequestType } from '../../contract/time-requests';
import { exists, type Rule, type Sql, sql } from '../../platform/database/sql';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { seesCertificateOf, timeRequestVisibleTo } from './time-request.policy';

@Kind('time-request')
export class TimeRequestKind implements RecordKind {
  readonly link = (): string => CALENDAR_PATH;
  readonly files = { 'time-request': seesCertificateOf };
  readonly log = {
    lines: defineMessages('log', {
      'time_request.created': '{actor} sent {record}',
      'time_request.updated': '{actor} changed {record}',
      'time_request.decided': '{actor} decided {record}',
      'time_request.deleted': '{actor} deleted {record}',
    }),
    valuesVisibleTo: decidesTime,
    labels: { ot_hours: 'Overtime' },
    formats: {
      type: (type: RequestType) => REQUEST_TYPE_LABELS[type],
      ot_hours: (hours: number) => `${hours}h`,
      time_off: ({ from, to }: { from: string; to: string }) => `${from} to ${to}`,
    },
  };

  /** An admin's log names every request, by its type and date alone. */
  visibleTo(viewer: Viewer, id: Sql): Rule {
    if (isAdmin(viewer) || decidesTime(viewer)) return true;
    return exists(sql`time_requests r WHERE r.id = ${id} AND (${timeRequestVisibleTo(viewer)})`);
  }
}
