import { useEffect, useEffectEvent, useState } from 'react';
import { type Api, ApiFailure, messageOf } from '../api/client';
import { useApi } from './hooks';

/** Some previews take a lock, so they wait for a pause in the typing. */
const PAUSE_MS = 150;

export interface AnswerState<Data> {
  /** It may be of an earlier input, while `isLoading`. */
  data?: Data;
  isLoading: boolean;
  /** The answer for the current input is not shown yet. */
  isWaiting: boolean;
  /** Why the server would refuse the change. It belongs beside the field that was previewed. */
  refusal?: string;
  /** The request failed. */
  failure?: { message: string; retry: () => void };
}

interface Answer<Data> {
  key: string;
  data?: Data;
  error?: unknown;
}

/**
 * Asks for a preview whenever the input changes; null while it is incomplete. Not a live query,
 * since saving would then preview a change that is already made.
 */
export function useAnswer<Input, Data>(
  input: Input | null,
  request: (api: Api, input: Input) => Promise<Data>,
): AnswerState<Data> & { replace: (data: Data) => void } {
  const api = useApi();
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Answer<Data>>();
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

  const replace = (data: Data): void => setAnswer({ key: key ?? '', data });
  if (key === null) return { replace, isLoading: false, isWaiting: false };
  if (answer?.key !== key) return { replace, data: answer?.data, isLoading: true, isWaiting: true };
  const { data, error } = answer;
  const settled = { replace, data, isLoading: false, isWaiting: !data };
  if (data) return settled;
  if (error instanceof ApiFailure && !error.isTransient)
    return { ...settled, refusal: error.message };
  return {
    ...settled,
    failure: { message: messageOf(error), retry: () => setAttempt(attempt + 1) },
  };
}
