import { defineMessages } from '../../contract/messages';
import { everyoneInProject, Kind, type RecordKind } from '../../records/registry/kind';

@Kind('client-report')
export class ClientReportKind implements RecordKind {
  readonly visibleTo = everyoneInProject;
  readonly log = {
    lines: defineMessages('log', {
      'client_report.published': '{actor} published the client report {record}',
    }),
    labels: defineMessages('logField', {
      summary: 'Summary',
    }),
  };
}
