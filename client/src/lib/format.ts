import { t } from '@contract/message-text';
import { decimalMark, toHundredths, withDecimalMark } from '@contract/numbers';

export const formatHours = (hours: number): string => `${withDecimalMark(toHundredths(hours))}h`;

export const inDays = (count: number): string =>
  t('{count, plural, one {# day} other {# days}}', { count });
export const inHours = (count: number): string =>
  t('{count, plural, one {# hour} other {# hours}}', { count });

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 * 1024
    ? `${Math.round(bytes / 1024)} kB`
    : `${(bytes / 1024 / 1024).toFixed(1).replace('.', decimalMark())} MB`;
}
