/** Half a hundredth goes up, also where binary holds it as a little less, as in 1.005. */
export const toHundredths = (value: number): number =>
  Math.round(Number((value * 100).toFixed(6))) / 100;

/** Rounded once, at the end, so that 0.1 + 0.2 is 0.3. */
export const sumOf = (values: readonly number[]): number =>
  toHundredths(values.reduce((sum, value) => sum + value, 0));

/** "1 day", "2.5 days", "1,200 tasks". */
export const quantityOf = (amount: number, unit: string): string =>
  `${amount.toLocaleString('en')} ${unit}${amount === 1 ? '' : 's'}`;

export const withThousands = (amount: number): string =>
  String(amount).replace(/\B(?=(\d{3}){1,7}$)/g, '.');

export const formatMoney = (amount: number): string => `${withThousands(amount)}đ`;

const WRITTEN_MONEY = /^(\d+|\d{1,3}([.,' ])\d{3}(?:\2\d{3})*)(?:[.,](\d{1,2}))?$/;

/** Reads "1.250.000đ" and "VND 1,250,000.00" alike, to the nearest đồng. Null if it is no amount. */
export function parseMoney(text: string): number | null {
  const bare = text
    .replace(/vn[dđ]|[đ₫]/gi, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
  const [, whole, , fraction = '0'] = WRITTEN_MONEY.exec(bare) ?? [];
  return whole ? Math.round(Number(`${whole.replace(/\D/g, '')}.${fraction}`)) : null;
}
