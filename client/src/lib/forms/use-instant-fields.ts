import { type KeyboardEvent, useState } from 'react';
import { textOf } from '@contract/message-text';
import { ApiFailure } from '../api/client';
import { isPlainEnter } from '../dom/keyboard';
import { toastError } from '../toasts';
import { fieldsOf, only, withEdits } from './draft';
import { unreadableNumberErrors } from './unreadable-number';
import type { Control, Form, FormErrors } from './use-form';

interface InstantOptions<Values> {
  record: Values;
  fields: readonly (keyof Values)[];
  /** Only of what the changes touch: another field's fault must not hold them up. */
  validate: (values: Values, changes: Partial<Values>) => FormErrors<Values>;
  /** It tells of its own success or failure. */
  save: (changes: Partial<Values>, expected: Partial<Values>) => Promise<unknown>;
}

type TypedControl<Value> = Control<Value> & {
  onBlur?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
};

export interface PropertiesForm<Values> extends Form<Values> {
  /** For a box that is typed into. It is saved when it is left, or on Enter. */
  typedField?: <Field extends keyof Values>(name: Field) => TypedControl<Values[Field]>;
}

/**
 * Saves these fields as they are chosen. A choice that needs another, as a new week needs a goal, waits in
 * the form until then, and so does one that fails to save.
 */
export function useInstantFields<Values extends object>(
  form: Form<Values>,
  { record, fields, validate, save }: InstantOptions<Values>,
): PropertiesForm<Values> {
  const [waiting, setWaiting] = useState<{
    errors: FormErrors<Values>;
    fields: (keyof Values)[];
  }>();

  const set = (edits: Partial<Values>): void => {
    const { edits: changes, seen } = only(withEdits(form.draft, edits, record), fields);
    const errors = {
      ...validate({ ...record, ...changes }, changes),
      ...unreadableNumberErrors(changes),
    };
    const isValid = !Object.values(errors).some(Boolean);
    form.set(edits);
    setWaiting(isValid ? undefined : { errors, fields: fieldsOf(changes) });
    if (isValid && fieldsOf(changes).length > 0) form.handOver(fields, save(changes, seen));
  };

  // Another action may have settled those edits since.
  const errors = waiting?.fields.some((name) => name in form.draft.edits)
    ? waiting.errors
    : undefined;
  const field: Form<Values>['field'] = (name) => ({
    ...form.field(name),
    onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
    error: textOf(errors?.[name] || '') || form.field(name).error,
  });

  return {
    ...form,
    set,
    field,
    typedField: (name) => {
      const commit = (): void => {
        if (name in form.draft.edits) set({});
      };
      return {
        ...field(name),
        onChange: (value) => {
          setWaiting(undefined);
          form.field(name).onChange(value);
        },
        onBlur: commit,
        onKeyDown: (event) => isPlainEnter(event) && commit(),
      };
    },
  };
}

/** For `save`. The form shows a conflict itself. */
export function toastUnlessConflict(error: unknown): void {
  if (!(error instanceof ApiFailure && error.current)) toastError(error);
}
