import { toast, toastError } from '@/lib/toasts';

/**
 * Shows the result in a toast. `onDone` runs after the response, so that a refusal keeps the draft
 * and its drawer.
 */
export function withdrawIf(
  agreement: Promise<boolean>,
  {
    remove,
    success,
    onDone,
  }: { remove: () => Promise<unknown>; success: string; onDone?: () => void },
): void {
  const withdraw = async (): Promise<void> => {
    if (!(await agreement)) return;
    await remove();
    onDone?.();
    toast(success);
  };
  withdraw().catch(toastError);
}
