import { toast, toastError } from '@/lib/toasts';

/** Says how it went. `onDone` waits for the server, so that a refusal loses neither a draft nor its drawer. */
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
