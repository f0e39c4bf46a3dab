import { useState } from 'react';
import { toastError } from './toasts';

/** Runs one action at a time, and shows a failure in a toast. */
export function useBusy(): { isBusy: boolean; run: (action: () => Promise<unknown>) => void } {
  const [isBusy, setIsBusy] = useState(false);
  return {
    isBusy,
    run: (action) => {
      if (isBusy) return;
      setIsBusy(true);
      void action()
        .catch(toastError)
        .finally(() => setIsBusy(false));
    },
  };
}
