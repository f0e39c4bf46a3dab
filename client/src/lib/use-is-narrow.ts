import { useSyncExternalStore } from 'react';

/** The width at which the styles change to a phone's. */
const NARROW = '(max-width: 720px)';

function onResize(listener: () => void): () => void {
  const query = matchMedia(NARROW);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export const useIsNarrow = (): boolean =>
  useSyncExternalStore(onResize, () => matchMedia(NARROW).matches);
