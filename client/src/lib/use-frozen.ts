import { useState } from 'react';

/** Freezes a value while the flag is set. The drag library needs this, as it measures only once. */
export function useFrozen<Value>(value: Value, isFrozen: boolean): Value {
  const [frozen, setFrozen] = useState<{ value: Value }>();
  if (isFrozen && !frozen) setFrozen({ value });
  if (!isFrozen && frozen) setFrozen(undefined);
  return isFrozen && frozen ? frozen.value : value;
}
