import { groupBy } from '../../../platform/utils/collections';
import type { Entry } from '../reading/entry';
import { aliasOf, isNameKey } from '../reading/row-keys';
import type { ImportedRow } from './earlier-records';
import type { Lineage } from './parents';

// A name means something only under one parent, so its key is looked up within a scope.

function scopesOfStored({ key, parent_alias, parent_id }: ImportedRow): string[] {
  if (!isNameKey(key) || !parent_alias) return [key];
  return [`${key} named ${parent_alias}`, `${key} under ${parent_id ?? `no ${parent_alias}`}`];
}

function scopesOfEntry({ key, parent }: Entry, { id, isInFile }: Lineage): string[] {
  if (!isNameKey(key) || !parent) return [key];
  const alias = aliasOf(parent);
  // A parent outside the file may since have been renamed, deleted or given a namesake.
  const fallback = isInFile ? `${key} under no ${alias}` : `${key} named ${alias}`;
  return id ? [`${key} under ${id}`, fallback] : [fallback];
}

type Piles = Map<string, { row: ImportedRow }[]>;

const withProof = (scope: string, { proof }: { proof: string }): string => `${proof} ${scope}`;

/** Pairs a file's rows with those of earlier files, each at most once. */
export class Matches {
  private readonly taken = new Set<ImportedRow>();
  private readonly byScope: Piles;
  private readonly byProof: Piles;

  constructor(oldestFirst: ImportedRow[]) {
    const scoped = oldestFirst.flatMap((row) =>
      scopesOfStored(row).map((scope) => ({ scope, row })),
    );
    this.byScope = groupBy(scoped, ({ scope }) => scope);
    this.byProof = groupBy(scoped.toReversed(), ({ scope, row }) => withProof(scope, row));
  }

  /** Of several, the oldest. */
  takeSure(entry: Entry, lineage: Lineage): ImportedRow | undefined {
    const names = scopesOfEntry(entry, lineage).map((scope) => withProof(scope, entry));
    return this.take(this.byProof, names);
  }

  /** Of several, the newest. Ask only once every sure one is taken. */
  takeDoubtful(entry: Entry, lineage: Lineage): ImportedRow | undefined {
    return this.take(this.byScope, scopesOfEntry(entry, lineage));
  }

  private take(piles: Piles, names: string[]): ImportedRow | undefined {
    for (const name of names) {
      const pile = piles.get(name) ?? [];
      for (let top = pile.pop(); top; top = pile.pop()) {
        if (this.taken.has(top.row)) continue;
        this.taken.add(top.row);
        return top.row;
      }
    }
    return undefined;
  }
}
