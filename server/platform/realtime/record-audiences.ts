import type { Viewer } from '../../contract/people';
import type { Place } from '../../contract/presence';

export interface Visitor {
  viewer: Viewer;
  place: Place;
}

/** Whether someone who sees the place's project sees its record too. */
export type SeesRecord = (viewer: Viewer, place: Place) => boolean;

/** Implemented by `records/`. Also the injection token. */
export abstract class RecordAudiences {
  /** Its answer holds for these visitors, and is no for any other. */
  abstract loadAudience(visitors: Visitor[]): Promise<SeesRecord>;
}
