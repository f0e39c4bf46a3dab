import type { Place, PresentPerson } from '../../contract/presence';
import { compareNames, compareKeys } from '../../contract/text';
import { groupBy, assertDefined, pick } from '../utils/collections';

/** One member at one place, on one node. */
export interface Visit extends Place, Pick<PresentPerson, 'id' | 'name' | 'avatar'> {
  /** Whether they are one of the project's people, and not only allowed to look. */
  isInProject: boolean;
}

/** What one API node tells the others of its sockets. */
export interface RosterUpdate {
  nodeId: string;
  visits: Visit[];
  /** The projects that it covers. Without them, it covers all. */
  projectIds?: string[];
}

interface NodeRoster {
  updatedAt: number;
  byProject: Map<string, Visit[]>;
}

/** Who is where, by each node's last update. It is only in memory, since the next beat rebuilds it. */
export class Roster {
  private readonly nodes = new Map<string, NodeRoster>();

  knows(nodeId: string): boolean {
    return this.nodes.has(nodeId);
  }

  /** Returns the projects that it may have changed. */
  apply({ nodeId, visits, projectIds }: RosterUpdate, now: number): string[] {
    const byProject = this.nodes.get(nodeId)?.byProject ?? new Map<string, Visit[]>();
    const sent = groupBy(visits, (visit) => visit.project_id);
    const replaced = projectIds ?? [...byProject.keys(), ...sent.keys()];
    for (const id of replaced) byProject.delete(id);
    for (const [id, inProject] of sent) byProject.set(id, inProject);
    this.nodes.set(nodeId, { updatedAt: now, byProject });
    return replaced;
  }

  /** A node that dies sends no last update. Returns the projects in which it had visitors. */
  forgetSilentSince(instant: number): string[] {
    const silent = [...this.nodes].filter(([, { updatedAt }]) => updatedAt < instant);
    for (const [nodeId] of silent) this.nodes.delete(nodeId);
    return silent.flatMap(([, { byProject }]) => [...byProject.keys()]);
  }

  /** Each person once, by name. Only staff are told of people from outside the project. */
  peopleAt({ project_id, record_id }: Place, isForStaff: boolean): PresentPerson[] {
    const visits = [...this.nodes.values()]
      .flatMap(({ byProject }) => byProject.get(project_id) ?? [])
      .filter(({ isInProject }) => isForStaff || isInProject);
    return [...groupBy(visits, ({ id }) => id).values()]
      .map((own) => ({
        ...pick(assertDefined(own[0]), ['id', 'name', 'avatar']),
        is_in_record: !!record_id && own.some((visit) => visit.record_id === record_id),
      }))
      .sort((a, b) => compareNames(a.name, b.name) || compareKeys(a.id, b.id));
  }
}
