import { atom, getDefaultStore } from 'jotai';
import { readStored, TOKEN_KEY, writeStored } from './storage';

export const tokenAtom = atom(readStored(TOKEN_KEY));

// Signing in or out in one tab does the same in the others.
tokenAtom.onMount = (setToken) => {
  const follow = (): void => setToken(readStored(TOKEN_KEY));
  window.addEventListener('storage', follow);
  return () => window.removeEventListener('storage', follow);
};

export function rememberSession(token: string): void {
  writeStored(TOKEN_KEY, token);
  getDefaultStore().set(tokenAtom, token);
}

/** With a token, only if that is still the session: a late refusal must not end a newer one. */
export function forgetSession(token?: string): void {
  if (token && token !== getDefaultStore().get(tokenAtom)) return;
  writeStored(TOKEN_KEY, null);
  getDefaultStore().set(tokenAtom, null);
}
