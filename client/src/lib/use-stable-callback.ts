import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that stays the same across renders, and calls the latest `handler`. For events only. */
export function useStableCallback<Args extends unknown[]>(
  handler: (...args: Args) => void,
): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
