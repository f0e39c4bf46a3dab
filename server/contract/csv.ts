/** A spreadsheet would run text that starts so. An apostrophe keeps it text. */
const FORMULA_START = /^[=+\-@\t\r]/;

function fieldOf(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = FORMULA_START.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte-order mark, without which Excel garbles accents. */
export const csvOf = (rows: (string | number | null)[][]): string =>
  `\ufeff${rows.map((row) => `${row.map(fieldOf).join(',')}\r\n`).join('')}`;
