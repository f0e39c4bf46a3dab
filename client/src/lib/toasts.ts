import { atom, getDefaultStore } from 'jotai';
import { messageOf } from './api/client';

const SHOWN_MS = { success: 3500, error: 8000 };
const MOST_SHOWN = 3;

export interface Toast {
  id: number;
  tone: 'success' | 'error';
  message: string;
}

export const toastsAtom = atom<Toast[]>([]);
let lastId = 0;

export function dismissToast(id: number): void {
  getDefaultStore().set(toastsAtom, (toasts) => toasts.filter((toast) => toast.id !== id));
}

export function toast(message: string, tone: Toast['tone'] = 'success'): void {
  const id = ++lastId;
  getDefaultStore().set(toastsAtom, (toasts) =>
    [...toasts.filter((each) => each.message !== message), { id, tone, message }].slice(
      -MOST_SHOWN,
    ),
  );
  setTimeout(() => dismissToast(id), SHOWN_MS[tone]);
}

export const toastError = (error: unknown): void => toast(messageOf(error), 'error');
