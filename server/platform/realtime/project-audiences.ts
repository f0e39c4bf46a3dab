import type { Viewer } from '../../contract/people';

export interface Audiences {
  visibleTo(viewer: Viewer, among?: Iterable<string>): string[];
  /** The projects that list the member among their people. */
  joinedBy(memberId: string, among: Iterable<string>): string[];
}

/** Implemented by the domain that owns projects. Also the injection token. */
export abstract class ProjectAudiences {
  /** Loads who may see these projects, or all of them, in one query. */
  abstract load(projectIds?: string[]): Promise<Audiences>;
}
