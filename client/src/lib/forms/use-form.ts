import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { v4 as uuid } from 'uuid';
import { textOf } from '@contract/message-text';
import type { Words } from '@contract/messages';
import { ApiFailure, messageOf } from '../api/client';
import { isFormUploading, STILL_UPLOADING } from '../uploads/upload-list';
import {
  afterLostAnswer,
  afterSave,
  type Draft,
  EMPTY_DRAFT,
  fieldsOf,
  only,
  overlaid,
  rebased,
  withEdits,
  without,
} from './draft';
import {
  type Choices,
  type Conflict,
  conflictOf,
  type Mergers,
  needsChoice,
  resolved,
} from './conflict';
import { loadDraft, storeDraft, useDraftSlot } from './draft-storage';
import { changedPaths, omittedWarning } from './omitted';
import { tooLongErrors } from './too-long';
import { unreadableNumberErrors } from './unreadable-number';

export type FormErrors<Values> = { [Field in keyof Values]?: Words | false | undefined };

export interface Submission<Values> {
  values: Values;
  /** Only what the user changed, with what they saw there before. */
  changes: Partial<Values>;
  expected: Partial<Values>;
  /** The same for as long as the values are, so that a retry cannot create twice. */
  idempotencyKey: string;
}

interface FormOptions<Values> {
  /** The live record, or a new one's defaults. Unchanged fields always show its present values. */
  record: Values;
  /** Keeps unsaved changes across a reload or an expired session, for this member. */
  draftKey?: string;
  /** The user may not edit. The form shows the saved values, and keeps its draft unapplied. */
  isLocked?: boolean;
  merge?: Mergers<Values>;
  validate?: (values: Values) => FormErrors<Values>;
  /** May return the saved record. */
  submit: (submission: Submission<Values>) => Promise<Partial<Values> | void>;
}

/** What a drawer or a dialog needs of the form in it. */
export interface FormStatus {
  isDirty: boolean;
  /** For handlers: unlike `isDirty`, it knows of a keystroke that has not been rendered yet. */
  hasEdits: () => boolean;
  isSaving: boolean;
  /** A failure that belongs to no field. */
  failure?: string;
  save: () => Promise<void>;
  discard: () => void;
}

export interface Control<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface Form<Values> extends FormStatus {
  values: Values;
  draft: Draft<Values>;
  isLocked: boolean;
  conflict?: Conflict<Values>;
  set: (edits: Partial<Values>) => void;
  /** Drops the edits of fields that another action has just set. */
  revert: (...fields: (keyof Values)[]) => void;
  /** Keeps the edits of fields that the user's own other action has just set, as edits of the new values. */
  rebase: (before: Partial<Values>, after: Partial<Values>) => void;
  /**
   * For a write beside the form, such as Mark as complete, that settles these fields. Their edits leave
   * the form, so that a later Save cannot undo the write. If it fails they come back, with any conflict.
   */
  handOver: (fields: readonly (keyof Values)[], write: Promise<unknown>) => void;
  field: <Field extends keyof Values>(name: Field) => Control<Values[Field]>;
  /** For a field with several inputs: warns of the part whose edit a restored draft lacks. */
  warningOf: (name: keyof Values & string, part: string) => string | undefined;
  /** Saves again, with these choices. */
  resolveConflict: (choices: Choices<Values>) => void;
  dismissConflict: () => void;
}

/** For `submit` to throw when the user backs out of a question. Their edits stay. */
export class SaveCancelled extends Error {}

interface Problems<Values> {
  errors?: FormErrors<Values>;
  failure?: string;
  conflict?: Conflict<Values>;
}

function problemsOf<Values extends object>(
  error: unknown,
  values: Values,
  draft: Draft<Values>,
  mergers?: Mergers<Values>,
): Problems<Values> {
  if (!(error instanceof ApiFailure)) return { failure: messageOf(error) };
  const fields = fieldsOf<Values>(error.errors as Partial<Values>).filter(
    (field) => field in values,
  );
  if (fields.length === 0) return { failure: error.message };
  if (error.current)
    return { conflict: conflictOf(draft, fields, error.current as Values, mergers) };
  return { errors: error.errors };
}

interface Progress<Values> {
  draft: Draft<Values>;
  /** The paths of edits that the restored draft lacked, and that nobody has touched since. */
  omitted: string[];
  /** The save under way, and whether another was asked for meanwhile. */
  saving?: { isAskedAgain: boolean };
  /** The last failed save, which may still have succeeded on the server. */
  failed?: { body: string; key: string; edits: Partial<Values> };
}

/** An omitted edit counts, so that its warning can be discarded like any other change. */
const isUnsaved = <Values>({ edits }: Draft<Values>, omitted: string[]): boolean =>
  fieldsOf(edits).length > 0 || omitted.length > 0;

function focusFirstError(): void {
  const layer = [...document.querySelectorAll('.overlay')].at(-1) ?? document;
  layer.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
}

/** A form is a draft laid over a record, so a push can change the record but never an edit. */
export function useForm<Values extends object>({
  record,
  draftKey,
  isLocked = false,
  merge,
  validate,
  submit,
}: FormOptions<Values>): Form<Values> {
  const slot = useDraftSlot(draftKey ?? '');
  const [{ omitted: restoredOmitted, ...restored }] = useState(() => {
    const blank = { ...EMPTY_DRAFT, omitted: [] as string[] };
    return draftKey ? loadDraft(slot, blank) : blank;
  });
  const [draft, setDraft] = useState<Draft<Values>>(restored);
  const [omitted, setOmitted] = useState(restoredOmitted);
  const [problems, setProblems] = useState<Problems<Values>>({});
  const [isSaving, setIsSaving] = useState(false);
  const [typedIn] = useState(() => new WeakSet<Element>());
  // Handlers can run twice between renders, as on a keystroke followed at once by Ctrl+S.
  const latest = useRef<Progress<Values>>({ draft, omitted });

  const change = (next: Draft<Values>, stillOmitted = latest.current.omitted): void => {
    latest.current.draft = next;
    latest.current.omitted = stillOmitted;
    if (draftKey) storeDraft(slot, { ...next, omitted: stillOmitted });
    setDraft(next);
    setOmitted(stillOmitted);
  };

  const set = (edits: Partial<Values>): void => {
    if (document.activeElement) typedIn.add(document.activeElement);
    const touched = changedPaths({ ...record, ...latest.current.draft.edits }, edits);
    const untouched = latest.current.omitted.filter((path) => !touched.includes(path));
    change(withEdits(latest.current.draft, edits, record), untouched);
    const cleared = Object.fromEntries(fieldsOf(edits).map((field) => [field, undefined]));
    setProblems(({ errors }) => ({ errors: { ...errors, ...cleared } }));
  };

  const hasEdits = (): boolean => isUnsaved(latest.current.draft, latest.current.omitted);

  const refuse = (found: Problems<Values>): void => {
    flushSync(() => setProblems(found));
    focusFirstError();
  };

  // Rendered synchronously: a keystroke on the text from before the merge would drop their changes.
  const takeIn = (conflict: Conflict<Values>, choices: Choices<Values>): void =>
    flushSync(() => change(resolved(latest.current.draft, conflict, choices)));

  /** Returns the saved record, if there is one to go on editing. */
  const send = async (base: Values): Promise<Partial<Values> | void> => {
    if (isFormUploading()) return refuse({ failure: STILL_UPLOADING });
    const { failed } = latest.current;
    const { edits, seen } = afterLostAnswer(latest.current.draft, failed?.edits ?? {}, base);
    const values = { ...base, ...edits };
    const errors = {
      ...validate?.(values),
      ...unreadableNumberErrors(edits),
      ...tooLongErrors(edits, typedIn),
    };
    if (Object.values(errors).some(Boolean)) return refuse({ errors });
    setProblems({});

    const body = JSON.stringify(values);
    const key = failed?.body === body ? failed.key : uuid();
    try {
      const saved = await submit({ values, changes: edits, expected: seen, idempotencyKey: key });
      latest.current.failed = undefined;
      change(afterSave(latest.current.draft, edits, saved ?? values), []);
      return saved;
    } catch (error) {
      if (error instanceof SaveCancelled) return;
      latest.current.failed = { body, key, edits };
      const found = problemsOf(error, values, latest.current.draft, merge);
      if (!found.conflict || needsChoice(found.conflict)) return refuse(found);
      takeIn(found.conflict, {});
      if (hasEdits()) return send({ ...base, ...found.conflict.theirs });
    }
  };

  const save = async (): Promise<void> => {
    if (latest.current.saving) {
      latest.current.saving.isAskedAgain = true;
      return;
    }
    const saving = { isAskedAgain: false };
    latest.current.saving = saving;
    setIsSaving(true);

    let saved = await send(record);
    while (saved && saving.isAskedAgain && hasEdits()) {
      saving.isAskedAgain = false;
      saved = await send({ ...record, ...saved });
    }
    latest.current.saving = undefined;
    setIsSaving(false);
  };

  const resolveConflict = (choices: Choices<Values>): void => {
    if (problems.conflict) takeIn(problems.conflict, choices);
    setProblems({});
    if (hasEdits()) void save();
  };

  const handOver: Form<Values>['handOver'] = (fields, write) => {
    const taken = only(latest.current.draft, fields);
    change(without(latest.current.draft, fields));
    write.catch((error: unknown) => {
      change(overlaid(taken, latest.current.draft));
      if (!(error instanceof ApiFailure) || !error.current) return;
      const refused = fieldsOf(taken.edits).filter((field) => field in error.errors);
      if (refused.length > 0)
        setProblems({ conflict: conflictOf(taken, refused, error.current as Values) });
    });
  };

  const values = isLocked ? record : { ...record, ...draft.edits };

  return {
    values,
    draft,
    isLocked,
    handOver,
    isSaving,
    isDirty: isUnsaved(draft, omitted),
    hasEdits,
    failure: problems.failure,
    conflict: problems.conflict,
    set,
    save,
    resolveConflict,
    revert: (...fields) => change(without(latest.current.draft, fields)),
    rebase: (before, after) => {
      // An Undo may come after the drawer has closed, when the stored draft is no longer this form's.
      if (hasEdits()) change(rebased(latest.current.draft, before, after));
    },
    dismissConflict: () => setProblems({}),
    discard: () => change(EMPTY_DRAFT, []),
    warningOf: (name, part) => omittedWarning(omitted, `${name}.${part}`),
    field: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
      error: textOf(problems.errors?.[name] || '') || omittedWarning(omitted, String(name)),
    }),
  };
}
