import { useEffect, useState } from 'react';

/** The value as it was when it last stood still for this long. */
export function usePaused<Value>(value: Value, pauseMs: number): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const pause = setTimeout(() => setPaused(value), pauseMs);
    return () => clearTimeout(pause);
  }, [value, pauseMs]);
  return paused;
}
