/** A spreadsheet would run text that starts so, and an import would drop its own apostrophe. */
const NEEDS_APOSTROPHE = /^(?:[=+\-@\t\r]|'+[=+\-@\d])/;

function fieldOf(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = NEEDS_APOSTROPHE.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

type Cells = (string | number | null)[];

export const csvLineOf = (cells: Cells): string => `${cells.map(fieldOf).join(',')}\r\n`;

/** With a byte-order mark, without which Excel garbles accents. */
export const csvOf = (rows: Cells[]): string => `\ufeff${rows.map(csvLineOf).join('')}`;
