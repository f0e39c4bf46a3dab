/** The fields that a person has changed, each with the value that they changed it from. */
export interface Draft<Values> {
  edits: Partial<Values>;
  seen: Partial<Values>;
}

export const EMPTY_DRAFT = { edits: {}, seen: {} };

export const isSameValue = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const fieldsOf = <Values>(values: Partial<Values>): (keyof Values & string)[] =>
  Object.keys(values) as (keyof Values & string)[];

export function without<Values>(
  draft: Draft<Values>,
  fields: readonly (keyof Values)[],
): Draft<Values> {
  const next = { edits: { ...draft.edits }, seen: { ...draft.seen } };
  for (const field of fields) {
    delete next.edits[field];
    delete next.seen[field];
  }
  return next;
}

export const only = <Values>(
  draft: Draft<Values>,
  fields: readonly (keyof Values)[],
): Draft<Values> =>
  without(
    draft,
    fieldsOf(draft.edits).filter((field) => !fields.includes(field)),
  );

export const overlaid = <Values>(earlier: Draft<Values>, later: Draft<Values>): Draft<Values> => ({
  edits: { ...earlier.edits, ...later.edits },
  seen: { ...earlier.seen, ...later.seen },
});

/** Moves the draft's base after the user's own other write. An edit of any other value still conflicts. */
export function rebased<Values>(
  draft: Draft<Values>,
  before: Partial<Values>,
  after: Partial<Values>,
): Draft<Values> {
  const next = without(draft, []);
  const fields = fieldsOf(after).filter(
    (field) => field in draft.edits && isSameValue(draft.seen[field], before[field]),
  );
  for (const field of fields) next.seen[field] = after[field];
  return without(
    next,
    fields.filter((field) => isSameValue(next.edits[field], after[field])),
  );
}

export function withEdits<Values>(
  draft: Draft<Values>,
  edits: Partial<Values>,
  record: Values,
): Draft<Values> {
  const seen = Object.fromEntries(
    fieldsOf(edits).map((field) => [field, record[field]]),
  ) as Partial<Values>;
  const undone = fieldsOf(edits).filter((field) => isSameValue(edits[field], record[field]));
  return without({ edits: { ...draft.edits, ...edits }, seen: { ...seen, ...draft.seen } }, undone);
}

/** Keeps whatever was typed while the save was under way, as an edit on top of what was saved. */
export function afterSave<Values>(
  draft: Draft<Values>,
  sent: Partial<Values>,
  saved: Partial<Values>,
): Draft<Values> {
  const settled = fieldsOf(sent).filter((field) => isSameValue(draft.edits[field], sent[field]));
  const next = without(draft, settled);
  for (const field of fieldsOf(sent)) if (field in next.edits) next.seen[field] = saved[field];
  return next;
}

/** A save whose response was lost may have succeeded. The record then holds the user's own edit. */
export function afterLostAnswer<Values>(
  draft: Draft<Values>,
  sent: Partial<Values>,
  record: Values,
): Draft<Values> {
  const seen = { ...draft.seen };
  for (const field of fieldsOf(sent)) {
    if (field in seen && isSameValue(record[field], sent[field])) seen[field] = record[field];
  }
  return { ...draft, seen };
}
