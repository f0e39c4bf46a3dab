import { useState } from 'react';

/** Freezes a value while the flag is set. The drag library needs this, as it measures only once. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  if (isHeld && !held) setHeld({ value });
  if (!isHeld && held) setHeld(undefined);
  return isHeld && held ? held.value : value;
}
