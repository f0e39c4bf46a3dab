import { type Draft, isSameValue, only } from './draft';
import type { Form } from './use-form';

/** The unsaved values of these fields that the record lacks, each with the value that it was changed from. */
export const editsOf = <Values extends object, Field extends keyof Values>(
  { draft }: Form<Values>,
  record: NoInfer<Values>,
  fields: readonly Field[],
): Draft<Pick<Values, Field>> =>
  only(
    draft,
    fields.filter((field) => !isSameValue(draft.edits[field], record[field])),
  );
