import type { Viewer } from '../../contract/people';
import type { Place } from '../../contract/presence';

/** Whether someone who sees the place's project sees its record too. */
export type RecordSight = (viewer: Viewer, place: Place) => boolean;

/** Implemented by the domain that owns a project's records. Also the injection token. */
export abstract class RecordAudiences {
  /** Loads who may see these records, in one query. */
  abstract load(recordIds: string[]): Promise<RecordSight>;
}
