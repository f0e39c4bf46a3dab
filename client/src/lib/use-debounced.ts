import { useEffect, useState } from 'react';

/** Debounces a value. */
export function useDebounced<Value>(value: Value, pauseMs: number): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const pause = setTimeout(() => setPaused(value), pauseMs);
    return () => clearTimeout(pause);
  }, [value, pauseMs]);
  return paused;
}
