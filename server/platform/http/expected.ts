import { isDeepStrictEqual } from 'node:util';
import { HttpStatus } from '@nestjs/common';
import { ApiError, invalid } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { normaliseRichText } from '../rich-text/normalise';
import { changesTo, idsOf, omit } from '../utils/collections';
import type { Edit } from './edit-of';

/**
 * Refuses an edit made on top of a value that has since changed, unless it changed to the very value
 * that the edit sets. Call it while holding the record's lock.
 */
export function assertExpected(current: object, edit: Edit, richTextFields: string[] = []): void {
  const record = current as Record<string, unknown>;
  const next = edit as Record<string, unknown>;

  const stale = Object.entries(edit.expected ?? {}).filter(([field, sent]) => {
    if (!Object.hasOwn(record, field)) {
      throw invalid('expected', REQUEST_MESSAGES.unknownExpected({ field: field.slice(0, 50) }));
    }
    if (record[field] === sent) return false;
    const seen = richTextFields.includes(field) ? normaliseRichText(sent, 'expected') : sent;
    return (
      !isDeepStrictEqual(record[field], seen) && !isDeepStrictEqual(record[field], next[field])
    );
  });
  if (stale.length === 0) return;

  const errors = Object.fromEntries(stale.map(([field]) => [field, REQUEST_MESSAGES.fieldChanged]));
  throw new ApiError(HttpStatus.CONFLICT, REQUEST_MESSAGES.editConflict, { errors, data: current });
}

/** The ids of the edits that set or expect a description, and so need the stored one. */
export const idsOfDescriptionEdits = (
  edits: (Edit & { id: string; description?: unknown })[],
): string[] =>
  idsOf(
    edits.filter(
      (edit) => edit.description !== undefined || edit.expected?.description !== undefined,
    ),
  );

/** What an edit would really change, once it is known not to overwrite someone else's. */
export function changesAsked<Input extends Edit>(
  current: NoInfer<Partial<Omit<Input, 'expected'>>>,
  edit: Input,
  richTextFields?: string[],
): Partial<Omit<Input, 'expected'>> {
  assertExpected(current, edit, richTextFields);
  return changesTo(current, omit(edit, ['expected']));
}
