import { atom, getDefaultStore } from 'jotai';
import { messageOf } from './api/client';

const SHOWN_MS = { success: 3500, error: 8000, withLink: 8000 };
const MOST_SHOWN = 3;

export interface Toast {
  id: number;
  tone: 'success' | 'error';
  message: string;
  link?: { label: string; href: string };
}

export const toastsAtom = atom<Toast[]>([]);
let lastId = 0;

export function dismissToast(idOrMessage: number | string): void {
  getDefaultStore().set(toastsAtom, (toasts) =>
    toasts.filter(({ id, message }) => id !== idOrMessage && message !== idOrMessage),
  );
}

export function toast(
  message: string,
  tone: Toast['tone'] = 'success',
  link?: Toast['link'],
): void {
  const id = ++lastId;
  getDefaultStore().set(toastsAtom, (toasts) =>
    [...toasts.filter((each) => each.message !== message), { id, tone, message, link }].slice(
      -MOST_SHOWN,
    ),
  );
  setTimeout(() => dismissToast(id), SHOWN_MS[link ? 'withLink' : tone]);
}

export const toastError = (error: unknown): void => toast(messageOf(error), 'error');
