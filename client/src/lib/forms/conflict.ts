import type { Choice } from '@/lib/merge/merge-items';
import type { Text, TextMerge, TextMerger } from '@/lib/merge/merge-text';
import { type Draft, isSameValue, without } from './draft';

/** The text fields in which two people's edits can be merged. */
export type Mergers<Values> = { [Field in keyof Values]?: TextMerger };

/** For each field: one choice, or for a merged text one for each overlap. */
export type Choices<Values> = { [Field in keyof Values]?: Choice[] };

/** Someone else has saved these fields since the draft began. */
export interface Conflict<Values> {
  fields: (keyof Values & string)[];
  theirs: Values;
  merges: { [Field in keyof Values]?: TextMerge };
}

export function conflictOf<Values>(
  { edits, seen }: Draft<Values>,
  refused: (keyof Values & string)[],
  theirs: Values,
  mergers: Mergers<Values> = {},
): Conflict<Values> {
  const merges: Conflict<Values>['merges'] = {};
  for (const field of refused) {
    // If their value is unchanged, the refusal has another cause, and a merge would be refused too.
    if (!(field in edits) || isSameValue(seen[field], theirs[field])) continue;
    const [base, mine] = [seen[field] as Text, edits[field] as Text];
    merges[field] = mergers[field]?.({ base, mine, theirs: theirs[field] as Text });
  }
  return { fields: refused, theirs, merges };
}

export const needsChoice = <Values>({ fields, merges }: Conflict<Values>): boolean =>
  fields.some((field) => merges[field]?.overlaps.length !== 0);

/** The draft as an edit on top of what they saved. */
export function resolved<Values>(
  draft: Draft<Values>,
  { fields, theirs, merges }: Conflict<Values>,
  choices: Choices<Values>,
): Draft<Values> {
  const next = without(draft, []);
  for (const field of fields.filter((each) => each in draft.edits)) {
    const merge = merges[field];
    if (merge) next.edits[field] = merge.resultOf(choices[field] ?? []) as Values[typeof field];
    else if (choices[field]?.[0] === 'theirs') next.edits[field] = theirs[field];
    next.seen[field] = theirs[field];
  }
  return without(
    next,
    fields.filter((field) => isSameValue(next.edits[field], theirs[field])),
  );
}
