import { everyoneInProject, Kind, type RecordKind } from '../../records/registry/kind';

@Kind('client-report')
export class ClientReportKind implements RecordKind {
  readonly visibleTo = everyoneInProject;
}
