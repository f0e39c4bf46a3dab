import { useContext, useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { ApiFailure, messageOf } from '../api/client';
import { StudioContext } from '../studio';
import {
  afterSave,
  type Draft,
  EMPTY_DRAFT,
  fieldsOf,
  loadDraft,
  storeDraft,
  withEdits,
  without,
} from './draft';

export type FormErrors<Values> = { [Field in keyof Values]?: string | false | undefined };

export interface Submission<Values> {
  values: Values;
  /** Only what the person changed, with what they saw there before. */
  changes: Partial<Values>;
  expected: Partial<Values>;
  /** The same for as long as the values are, so that a retry cannot create twice. */
  idempotencyKey: string;
}

interface FormOptions<Values> {
  /** The live record, or a new one's defaults. Unchanged fields always show its present values. */
  record: Values;
  /** Keeps unsaved changes across a reload or a sign-out, for this member. */
  draftKey?: string;
  validate?: (values: Values) => FormErrors<Values>;
  /** May return the saved record. */
  submit: (submission: Submission<Values>) => Promise<Partial<Values> | void>;
}

export interface Conflict<Values> {
  fields: (keyof Values & string)[];
  theirs: Values;
}

/** What a drawer or a dialog needs of the form in it. */
export interface FormStatus {
  isDirty: boolean;
  isSaving: boolean;
  /** A failure that belongs to no field. */
  failure?: string;
  save: () => Promise<boolean>;
  discard: () => void;
}

export interface Control<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface Form<Values> extends FormStatus {
  values: Values;
  conflict?: Conflict<Values>;
  set: (edits: Partial<Values>) => void;
  field: <Field extends keyof Values>(name: Field) => Control<Values[Field]>;
  /** Saves again, giving way on these fields and overwriting the other conflicting ones. */
  resolveConflict: (takeTheirs: (keyof Values)[]) => void;
  dismissConflict: () => void;
}

interface Problems<Values> {
  errors?: FormErrors<Values>;
  failure?: string;
  conflict?: Conflict<Values>;
}

function problemsOf<Values extends object>(error: unknown, values: Values): Problems<Values> {
  if (!(error instanceof ApiFailure)) return { failure: messageOf(error) };
  const fields = fieldsOf<Values>(error.errors as Partial<Values>).filter(
    (field) => field in values,
  );
  if (fields.length === 0) return { failure: error.message };
  if (error.current) return { conflict: { fields, theirs: error.current as Values } };
  return { errors: error.errors };
}

/** A form is a draft laid over a record, so a push can change the record but never an edit. */
export function useForm<Values extends object>({
  record,
  draftKey,
  validate,
  submit,
}: FormOptions<Values>): Form<Values> {
  const memberId = useContext(StudioContext)?.me.id;
  const storageKey = draftKey && `draft:${memberId}:${draftKey}`;
  const [draft, setDraft] = useState(() => loadDraft<Values>(storageKey));
  const [problems, setProblems] = useState<Problems<Values>>({});
  const [isSaving, setIsSaving] = useState(false);
  // Handlers can run twice between renders, as on a keystroke followed at once by Ctrl+S.
  const latest = useRef({ draft, isSaving: false, attempt: { body: '', key: '' } });

  const change = (next: Draft<Values>): void => {
    latest.current.draft = next;
    storeDraft(storageKey, next);
    setDraft(next);
  };

  const set = (edits: Partial<Values>): void => {
    change(withEdits(latest.current.draft, edits, record));
    const cleared = Object.fromEntries(fieldsOf(edits).map((field) => [field, undefined]));
    setProblems(({ errors }) => ({ errors: { ...errors, ...cleared } }));
  };

  const keyFor = (values: Values): string => {
    const body = JSON.stringify(values);
    if (latest.current.attempt.body !== body) latest.current.attempt = { body, key: uuid() };
    return latest.current.attempt.key;
  };

  const save = async (): Promise<boolean> => {
    if (latest.current.isSaving) return false;
    const { edits, seen } = latest.current.draft;
    const values = { ...record, ...edits };
    const errors = validate?.(values) ?? {};
    setProblems({ errors });
    if (Object.values(errors).some(Boolean)) return false;

    latest.current.isSaving = true;
    setIsSaving(true);
    try {
      const saved = await submit({
        values,
        changes: edits,
        expected: seen,
        idempotencyKey: keyFor(values),
      });
      latest.current.attempt = { body: '', key: '' };
      change(afterSave(latest.current.draft, edits, saved ?? values));
      return true;
    } catch (error) {
      setProblems(problemsOf(error, values));
      return false;
    } finally {
      latest.current.isSaving = false;
      setIsSaving(false);
    }
  };

  const resolveConflict = (takeTheirs: (keyof Values)[]): void => {
    const { conflict } = problems;
    const next = without(latest.current.draft, takeTheirs);
    for (const field of conflict?.fields ?? [])
      if (field in next.edits) next.seen[field] = conflict?.theirs[field];
    change(next);
    setProblems({});
    if (fieldsOf(next.edits).length > 0) void save();
  };

  const values = { ...record, ...draft.edits };
  return {
    values,
    isSaving,
    isDirty: fieldsOf(draft.edits).length > 0,
    failure: problems.failure,
    conflict: problems.conflict,
    set,
    save,
    resolveConflict,
    dismissConflict: () => setProblems({}),
    discard: () => change(EMPTY_DRAFT),
    field: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
      error: problems.errors?.[name] || undefined,
    }),
  };
}
