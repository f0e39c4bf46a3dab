import { useEffect, useEffectEvent, useState } from 'react';
import { type Api, ApiFailure, messageOf } from '@/lib/api/client';
import type { ChangePreview } from '@/lib/api/types';
import type { Control } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { CANCELS_MORE, cancelsMore } from './cancels-more';

/** Debounced, because a preview takes the studio's lock on time records. */
const PAUSE_MS = 150;

export interface PreviewState {
  /** It may be of an earlier input, while `isLoading`. */
  data?: ChangePreview;
  isLoading: boolean;
  /** The preview for the current input is not shown yet. */
  isWaiting: boolean;
  /** Why the server would refuse the change. It belongs beside the field that was previewed. */
  refusal?: string;
  /** The request failed. */
  failure?: { message: string; retry: () => void };
}

export interface Preview extends PreviewState {
  /** Call before saving. Throws, and shows the new preview, if the change would now cancel more. */
  assertCurrent: () => Promise<void>;
}

interface Answer {
  key: string;
  data?: ChangePreview;
  error?: unknown;
}

/**
 * Fetches a preview whenever the input changes; null while it is incomplete. Not a live query,
 * since saving would then preview a change that is already made.
 */
export function usePreview<Input>(
  input: Input | null,
  request: (api: Api, input: Input) => Promise<ChangePreview>,
): Preview {
  const api = useApi();
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Answer>();
  const key = input === null ? null : JSON.stringify([input, attempt]);
  const ask = useEffectEvent(() => request(api, input as Input));

  useEffect(() => {
    if (key === null) return;
    let isCurrent = true;
    const pause = setTimeout(() => {
      void ask()
        .then(
          (data) => ({ key, data }),
          (error: unknown) => ({ key, error }),
        )
        .then((result) => isCurrent && setAnswer(result));
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(pause);
    };
  }, [key]);

  const assertCurrent = async (): Promise<void> => {
    if (key === null || !answer?.data) return;
    const data = await request(api, input as Input);
    if (!cancelsMore(data, answer.data)) return;
    setAnswer({ key, data });
    throw new Error(CANCELS_MORE);
  };

  if (key === null) return { assertCurrent, isLoading: false, isWaiting: false };
  if (answer?.key !== key)
    return { assertCurrent, data: answer?.data, isLoading: true, isWaiting: true };
  const { data, error } = answer;
  const settled = { assertCurrent, data, isLoading: false, isWaiting: !data };
  if (data) return settled;
  if (error instanceof ApiFailure && !error.isTransient)
    return { ...settled, refusal: error.message };
  return {
    ...settled,
    failure: { message: messageOf(error), retry: () => setAttempt(attempt + 1) },
  };
}

/** A field's control, with the preview's refusal as its error. */
export const withRefusal = <Value>(
  control: Control<Value>,
  { refusal }: PreviewState,
): Control<Value> => ({ ...control, error: control.error ?? refusal });
