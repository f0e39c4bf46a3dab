import { useState } from 'react';

/** Keeps a value as it was when the hold began. The drag library, for one, measures only once. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  if (isHeld && !held) setHeld({ value });
  if (!isHeld && held) setHeld(undefined);
  return isHeld && held ? held.value : value;
}
