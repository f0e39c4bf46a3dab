import { defineMessages, msg } from '../../contract/messages';
import { CALENDAR_PATH } from '../../contract/pages';
import { decidesTime, isAdmin, type Viewer } from '../../contract/people';
import {
  REQUEST_TYPE_LABELS,
  TIME_RANGE_LABELS,
  type TimeSpan,
} from '../../contract/time-requests';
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
    labels: defineMessages('logField', {
      time_range: 'Time range',
      time_off: 'Time off',
      ot_hours: 'Overtime',
    }),
    choices: {
      type: REQUEST_TYPE_LABELS,
      time_range: TIME_RANGE_LABELS,
      status: defineMessages('timeRequest.status', {
        PENDING: 'Pending',
        APPROVED: 'Approved',
        REJECTED: 'Rejected',
      }),
    },
    formats: {
      ot_hours: (hours: number) => msg('{hours}h', { hours }),
      time_off: ({ from, to }: TimeSpan) =>
        msg({ context: 'time of day', template: '{from} to {to}' }, { from, to }),
    },
  };

  /** An admin's log names every request, by its type and date alone. */
  visibleTo(viewer: Viewer, id: Sql): Rule {
    if (isAdmin(viewer) || decidesTime(viewer)) return true;
    return exists(sql`time_requests r WHERE r.id = ${id} AND (${timeRequestVisibleTo(viewer)})`);
  }
}
