import type { KeyboardEvent } from 'react';

const COMPOSING_KEY_CODE = 229;

/** Enter also picks a word in an input method, as when typing "Việt". Safari says so only by code. */
export function isPlainEnter({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  const isComposing = nativeEvent.isComposing || nativeEvent.keyCode === COMPOSING_KEY_CODE;
  return key === 'Enter' && !shiftKey && !isComposing;
}
