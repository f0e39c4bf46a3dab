import { t } from '@contract/message-text';

/**
 * What a number box gives its form while its text cannot be read. It survives a stored draft, as NaN would
 * not; it adds nothing to a sum; and it has too many decimals for any field of the API.
 */
export const UNREADABLE_NUMBER = -Number.MIN_VALUE;

const holdsUnreadable = (value: unknown): boolean =>
  value === UNREADABLE_NUMBER ||
  (typeof value === 'object' && Object.values(value ?? {}).some(holdsUnreadable));

/** An error for each field with such a number. Inputs that are no longer shown are ignored. */
export function unreadableNumberErrors(values: object): Record<string, string> {
  if (!document.querySelector('input[data-unreadable]')) return {};
  const fields = Object.entries(values).filter(([, value]) => holdsUnreadable(value));
  return Object.fromEntries(fields.map(([field]) => [field, t('Correct the marked number')]));
}
