import { withDecimalMark } from '@contract/numbers';

/** With a true minus sign, which is as wide as a digit. */
export const formatDays = (days: number): string => withDecimalMark(days).replace('-', '−');

export const withSign = (days: number): string =>
  days > 0 ? `+${formatDays(days)}` : formatDays(days);
