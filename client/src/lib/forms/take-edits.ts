import { isSameValue } from './draft';
import type { Form } from './use-form';

/** The unsaved values of these fields. */
export function editsOf<Values extends object, Field extends keyof Values>(
  form: Form<Values>,
  record: NoInfer<Values>,
  fields: readonly Field[],
): Partial<Pick<Values, Field>> {
  const edited = fields.filter((field) => !isSameValue(form.values[field], record[field]));
  return Object.fromEntries(edited.map((field) => [field, form.values[field]])) as Partial<
    Pick<Values, Field>
  >;
}

/**
 * For a write beside a form, such as Mark as complete, that settles some of its edits. They leave the
 * form, so that a later Save cannot undo the write, and come back if the write fails.
 */
export function takeEdits<Values extends object>(
  form: Form<Values>,
  edits: Partial<NoInfer<Values>>,
  write: Promise<unknown>,
): void {
  form.revert(...(Object.keys(edits) as (keyof Values)[]));
  write.catch(() => form.set(edits));
}
