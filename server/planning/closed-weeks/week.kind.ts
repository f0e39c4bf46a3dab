import { everyoneInProject, Kind, type RecordKind } from '../../records/registry/kind';

@Kind('week')
export class WeekKind implements RecordKind {
  readonly visibleTo = everyoneInProject;
}
