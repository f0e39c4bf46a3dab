import { groupBy } from '../../../platform/utils/collections';
import type { Entry } from '../reading/entry';
import { aliasOf } from '../reading/row-keys';

/** Enough to tell one from several, once a row has left itself out. */
const MOST_COMPARED = 3;

/** Which of a file's rows are the parents of which. */
export class Outline {
  /** Parents before their children, wherever the file lists them. */
  readonly generations: Entry[][] = [];
  private readonly unplaced: Set<Entry>;
  /** The surest way to name a row comes first. */
  private readonly indexes: Map<string, { entry: Entry }[]>[];

  constructor(entries: Entry[]) {
    const coded = entries.flatMap((entry) => entry.codes.map((alias) => ({ alias, entry })));
    const named = entries.map((entry) => ({ alias: aliasOf(entry.name), entry }));
    const tasks = named.filter(({ entry }) => entry.type === 'TASK' && !entry.parent);
    this.indexes = [coded, tasks, named].map((each) => groupBy(each, ({ alias }) => alias));
    this.unplaced = new Set(entries);
    this.descend(entries);
  }

  /** More than one, if its Parent cell is ambiguous. */
  parentsOf(child: Entry): Entry[] {
    if (!child.parent) return [];
    for (const index of this.indexes) {
      const found = (index.get(aliasOf(child.parent)) ?? [])
        .slice(0, MOST_COMPARED)
        .flatMap(({ entry }) => (entry === child ? [] : entry));
      if (found.length > 0) return found;
    }
    return [];
  }

  /** Its parents, or theirs, lead round to one another. */
  isInCircle(entry: Entry): boolean {
    return this.unplaced.has(entry);
  }

  private descend(entries: Entry[]): void {
    const childrenOf = groupBy(entries, (entry) => this.parentsOf(entry).at(0));
    let generation = childrenOf.get(undefined) ?? [];
    while (generation.length > 0) {
      this.generations.push(generation);
      for (const entry of generation) this.unplaced.delete(entry);
      generation = generation.flatMap((entry) => childrenOf.get(entry) ?? []);
    }
    this.generations.push([...this.unplaced]);
  }
}
