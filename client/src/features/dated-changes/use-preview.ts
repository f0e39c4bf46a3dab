import { type Api } from '@/lib/api/client';
import type { ChangePreview } from '@/lib/api/types';
import type { Control } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { type AnswerState, useAnswer } from '@/lib/live/use-answer';
import { CANCELS_MORE, cancelsMore } from './cancels-more';

export type PreviewState = AnswerState<ChangePreview>;

export interface Preview extends PreviewState {
  /** Call before saving. Throws, and shows the new preview, if the change would now cancel more. */
  assertCurrent: () => Promise<void>;
}

/** What a dated change would move, for its current input; null while that is incomplete. */
export function usePreview<Input>(
  input: Input | null,
  request: (api: Api, input: Input) => Promise<ChangePreview>,
): Preview {
  const api = useApi();
  const { replace, ...shown } = useAnswer(input, request);
  const assertCurrent = async (): Promise<void> => {
    if (input === null || !shown.data) return;
    const data = await request(api, input);
    if (!cancelsMore(data, shown.data)) return;
    replace(data);
    throw new Error(CANCELS_MORE);
  };
  return { ...shown, assertCurrent };
}

/** A field's control, with the preview's refusal as its error. */
export const withRefusal = <Value>(
  control: Control<Value>,
  { refusal }: PreviewState,
): Control<Value> => ({ ...control, error: control.error ?? refusal });
