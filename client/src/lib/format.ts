export const formatHours = (hours: number): string => `${hours}h`;

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** No field takes three decimals, so a mark before three digits sets off thousands. */
const GROUPED = /^(-?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?$/;

function ungrouped(text: string): string {
  const [, whole, mark, fraction = ''] = GROUPED.exec(text) ?? [];
  return whole && mark ? whole.replaceAll(mark, '') + fraction : text;
}

/** "1.500" is read as fifteen hundred, which its writer may not have meant. */
export const mayBeDecimal = (text: string): boolean =>
  /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim());

/** Reads "1,5" as well as "1.5", and "1.000" as well as "1,000". Blank is null, and anything else NaN. */
export function parseNumber(text: string): number | null {
  const typed = ungrouped(text.trim()).replace(',', '.');
  if (typed === '') return null;
  return /^-?(\d+(\.\d*)?|\.\d+)$/.test(typed) ? Number(typed) : NaN;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 * 1024
    ? `${Math.round(bytes / 1024)} kB`
    : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}
