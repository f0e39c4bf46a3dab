import { useEffect, useEffectEvent, useRef } from 'react';
import { t } from '@contract/message-text';
import { guardBack } from '@/lib/dom/back-guard';
import type { FormStatus } from '@/lib/forms/use-form';
import { isFormUploading } from '@/lib/uploads/upload-list';
import { confirm, type Question } from './Confirmation';

/** Whatever holds changes that closing would lose. */
export interface Draft extends Pick<FormStatus, 'hasEdits' | 'discard'> {
  save?: FormStatus['save'];
  /** Replaces the default question about unsaved changes. */
  question?: Question;
}

export const LOSE_CHANGES: Question = {
  title: t('Want to close this?'),
  message: t("The changes that you made won't be saved"),
  yes: t('Yes, quit now'),
  no: t('No, stay here'),
};

/** Asks before unsaved changes are left behind, and discards them if the user agrees. */
export async function leaveForm(form: Draft | undefined, leave: () => void): Promise<void> {
  if (form && (form.hasEdits() || isFormUploading())) {
    if (!(await confirm(form.question ?? LOSE_CHANGES))) return;
    form.discard();
  }
  leave();
}

const openForms: (() => Draft | undefined)[] = [];

export const hasUnsavedForm = (): boolean =>
  isFormUploading() || openForms.some((formOf) => formOf()?.hasEdits());

/** For navigation that starts outside the form, such as from the palette. */
export function leaveOpenForm(leave: () => void): void {
  const forms = openForms.map((formOf) => formOf());
  void leaveForm(forms.findLast((form) => form?.hasEdits()) ?? forms.at(-1), leave);
}

/** Saves on Ctrl+S, and guards unsaved changes against Back and against closing the page. */
export function useFormGuard(form: Draft | undefined, canSave: () => boolean): void {
  const saveOnShortcut = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    if (canSave() && !document.querySelector('.modal')) void form?.save?.();
  });

  const warnIfDirty = useEffectEvent((event: BeforeUnloadEvent) => {
    if (!form?.hasEdits()) return;
    event.preventDefault();
    event.returnValue = t('You have unsave changes');
  });

  const latestForm = useEffectEvent(() => form);
  useEffect(() => {
    const formOf = (): Draft | undefined => latestForm();
    openForms.push(formOf);
    return () => void openForms.splice(openForms.indexOf(formOf), 1);
  }, []);

  // It changes with the drawer's tab.
  const address = useRef(location.href);
  useEffect(() => {
    address.current = location.href;
  });

  // Back cannot be cancelled, so it is undone before the router hears of it, and redone if agreed.
  const askBeforeBack = useEffectEvent(() => {
    if (!form?.hasEdits()) return false;
    history.pushState(null, '', address.current);
    void leaveForm(form, () => history.back());
    return true;
  });

  useEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    window.addEventListener('keydown', (event) => saveOnShortcut(event), options);
    window.addEventListener('beforeunload', (event) => warnIfDirty(event), options);
    guardBack(() => askBeforeBack(), listeners.signal);
    return () => listeners.abort();
  }, []);
}
