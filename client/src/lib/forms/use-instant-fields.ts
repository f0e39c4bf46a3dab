import { type KeyboardEvent, useRef, useState } from 'react';
import { textOf } from '@contract/message-text';
import { ApiFailure } from '../api/client';
import { isPlainEnter } from '../dom/keyboard';
import { toastError } from '../toasts';
import { fieldsOf, only, withEdits, type Draft, without } from './draft';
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
  'data-handles-escape'?: true;
  onBlur?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
};

export interface PropertiesForm<Values> extends Form<Values> {
  /** For a box that is typed into. It is saved when it is left or on Enter, and Escape takes it back. */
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

  const isCancelling = useRef(false);

  const set = (
    edits: Partial<Values>,
    chosen: readonly (keyof Values)[] = fieldsOf(edits),
  ): void => {
    const pending = only(withEdits(form.draft, edits, record), fields);
    const errorsOf = (changes: Partial<Values>): FormErrors<Values> => ({
      ...validate({ ...record, ...changes }, changes),
      ...unreadableNumberErrors(changes),
    });
    const isValid = ({ edits: changes }: Draft<Values>): boolean =>
      !Object.values(errorsOf(changes)).some(Boolean);
    // An earlier choice that still waits must not hold this one up.
    const ready = [pending, only(pending, chosen)].find(isValid);
    const left = without(pending, fieldsOf(ready?.edits ?? {})).edits;
    form.set(edits);
    setWaiting(
      ready === pending ? undefined : { errors: errorsOf(pending.edits), fields: fieldsOf(left) },
    );
    if (ready && fieldsOf(ready.edits).length > 0)
      form.handOver(fieldsOf(ready.edits), save(ready.edits, ready.seen));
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
      const isEdited = name in form.draft.edits;
      const commit = (): void => {
        if (isEdited && !isCancelling.current) set({}, [name]);
      };
      // The box shows what was typed for as long as it has the focus.
      const cancel = (box: Element): void => {
        form.revert(name);
        isCancelling.current = true;
        box.closest<HTMLElement>('.overlay')?.focus();
        isCancelling.current = false;
      };
      return {
        ...field(name),
        'data-handles-escape': isEdited || undefined,
        onChange: (value) => {
          setWaiting(undefined);
          form.field(name).onChange(value);
        },
        onBlur: commit,
        onKeyDown: (event) => {
          if (isPlainEnter(event)) commit();
          else if (event.key === 'Escape' && isEdited) cancel(event.currentTarget);
        },
      };
    },
  };
}

/** For `save`. The form shows a conflict itself. */
export function toastUnlessConflict(error: unknown): void {
  if (!(error instanceof ApiFailure && error.current)) toastError(error);
}
