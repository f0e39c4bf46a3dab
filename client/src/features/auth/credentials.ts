import { LIMITS } from '@contract/limits';
import { navigate } from 'wouter/use-browser-location';
import { t } from '@contract/message-text';
import { createApi } from '@/lib/api/client';
import { rememberSession } from '@/lib/session';

export const publicApi = createApi({ baseUrl: location.origin });

export const NEW_PASSWORD = {
  type: 'password',
  autoComplete: 'new-password',
  hint: t('At least {min} characters', { min: LIMITS.passwordMin }),
};

export const INCOMPLETE_LINK = t(
  'Part of it is missing or garbled. Copy the whole link, and open it again.',
);

export const linkToken = (): string => new URLSearchParams(location.search).get('token') ?? '';

/** Replaces the URL, so that the link's token leaves the history. */
export function enterWith({ token }: { token: string }): void {
  rememberSession(token);
  navigate('/', { replace: true });
}
