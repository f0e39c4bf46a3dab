import { atom, getDefaultStore } from 'jotai';
import { t } from '@contract/message-text';
import { ApiFailure, messageOf } from './api/client';

const SHOWN_MS = { success: 3500, error: 8000, withLink: 8000, withUndo: 10_000 };
const MOST_SHOWN = 3;

export interface Toast {
  id: number;
  tone: 'success' | 'error';
  message: string;
  link?: { label: string; href: string };
  undo?: () => Promise<unknown>;
  /** A toast replaces an earlier one of the same topic. By default that is its message. */
  topic?: string;
}

export const toastsAtom = atom<Toast[]>([]);
let lastId = 0;

export function dismissToast(idOrText: number | string): void {
  getDefaultStore().set(toastsAtom, (toasts) =>
    toasts.filter(({ id, message }) => id !== idOrText && message !== idOrText),
  );
}

function show({ message, topic = message, ...rest }: Omit<Toast, 'id'>, shownMs: number): void {
  const id = ++lastId;
  getDefaultStore().set(toastsAtom, (toasts) =>
    [...toasts.filter((each) => each.topic !== topic), { id, message, topic, ...rest }].slice(
      -MOST_SHOWN,
    ),
  );
  setTimeout(() => dismissToast(id), shownMs);
}

export function toast(
  message: string,
  tone: Toast['tone'] = 'success',
  link?: Toast['link'],
): void {
  show({ tone, message, link }, SHOWN_MS[link ? 'withLink' : tone]);
}

export const toastError = (error: unknown): void => toast(messageOf(error), 'error');

/** Changes share a topic, so that a run of drags leaves one toast and not a pile. */
export function toastWithUndo(
  message: string,
  undo: NonNullable<Toast['undo']>,
  topic = 'change',
): void {
  show({ tone: 'success', message, undo, topic }, SHOWN_MS.withUndo);
}

function reasonOf(error: unknown): string {
  const code = error instanceof ApiFailure && error.current?.prefix_code;
  return typeof code === 'string'
    ? t('Someone has changed {code} since.', { code })
    : messageOf(error);
}

export function undoToast({ id, undo }: Toast): void {
  dismissToast(id);
  undo?.().catch((error: unknown) =>
    toast(t('Cannot undo that. {reason}', { reason: reasonOf(error) }), 'error'),
  );
}
