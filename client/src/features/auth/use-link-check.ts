import { LIMITS } from '@contract/limits';
import { useEffect, useState } from 'react';
import { ApiFailure, messageOf } from '@/lib/api/client';
import { INCOMPLETE_LINK, linkToken } from './credentials';

export interface LinkProblem {
  message: string;
  /** Set if the check failed without a verdict, so the link may still be valid. */
  retry?: () => void;
}

interface LinkCheck<Answer> {
  token: string;
  answer?: Answer;
  problem?: LinkProblem;
  /** Checks the link again, since it may have expired while the form was open. Rethrows the error. */
  recheckAfter: (error: unknown) => never;
}

/** Validates the one-time link in the URL before its form is shown. */
export function useLinkCheck<Answer>(
  describe: (token: string) => Promise<Answer>,
): LinkCheck<Answer> {
  const [token] = useState(linkToken);
  const isWellFormed = !!token.trim() && token.length <= LIMITS.linkToken;
  const [attempt, setAttempt] = useState(0);
  const [found, setFound] = useState<{ answer?: Answer; error?: unknown }>({});
  const retry = (): void => setAttempt((count) => count + 1);

  useEffect(() => {
    if (!isWellFormed) return;
    describe(token).then(
      (answer) => setFound({ answer }),
      (error: unknown) => setFound({ error }),
    );
  }, [describe, token, isWellFormed, attempt]);

  const problemOf = (error: unknown): LinkProblem => ({
    message: messageOf(error),
    retry: error instanceof ApiFailure && error.isTransient ? retry : undefined,
  });
  const problem = 'error' in found ? problemOf(found.error) : undefined;

  return {
    token,
    answer: found.answer,
    problem: isWellFormed ? problem : { message: INCOMPLETE_LINK },
    recheckAfter: (error) => {
      if (error instanceof ApiFailure && 'token' in error.errors) retry();
      throw error;
    },
  };
}
