import { activeLocale } from './locale';
import { msg, type Phrase } from './messages';

/** Half a hundredth goes up, also where binary holds it as a little less, as in 1.005. */
export const toHundredths = (value: number): number =>
  Math.round(Number((value * 100).toFixed(6))) / 100;

/** Rounded once, at the end, so that 0.1 + 0.2 is 0.3. */
export const sumOf = (values: readonly number[]): number =>
  toHundredths(values.reduce((sum, value) => sum + value, 0));

/** "1,250.5", or "1.250,5". Never three decimals, which would look like thousands in the other language. */
export const formatNumber = (value: number): string =>
  (toHundredths(value) || 0).toLocaleString(activeLocale().language);

export const thousandsMark = (): string => formatNumber(1000).charAt(1);
export const decimalMark = (): string => formatNumber(0.5).charAt(1);

/** With no mark between thousands, as in a box for typing it. */
export const withDecimalMark = (value: number): string =>
  Number.isInteger(value) ? String(value) : String(value).replace('.', decimalMark());

export const withThousands = (digits: number | string): string =>
  String(digits).replace(/\B(?=(\d{3}){1,7}$)/g, thousandsMark());

export const formatMoney = (amount: number): string => `${withThousands(Math.round(amount))}đ`;

/** What a typed text means: a number, null if it is blank, or why it cannot be read. */
export type NumberReading =
  { value: number | null; problem?: undefined } | { value?: undefined; problem: Phrase };

/** More would not survive as a JavaScript number. */
export const MOST_DIGITS = 15;

const TOO_LONG = msg('A number may have at most {max} digits', { max: MOST_DIGITS });

/** One kind of mark between groups of three, and the other kind before any decimals. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(\d*)(?:[.,](\d*))?$/;

/** "7.333" and "7,333" are thousands to some writers, and decimals to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** The digits before and after the decimal mark, which may be a dot or a comma. */
function digitsOf(text: string): { whole: string; fraction: string } | undefined {
  if (!/\d/.test(text)) return undefined;
  const [, grouped, , decimals = ''] = GROUPED.exec(text) ?? [];
  if (grouped) return { whole: grouped.replace(/\D/g, ''), fraction: decimals };
  const [isMatch, whole, fraction = ''] = UNGROUPED.exec(text) ?? [];
  return isMatch ? { whole: whole || '0', fraction } : undefined;
}

const tidied = (text: string): string => text.replace(/[\u00a0\u202f]/g, ' ').trim();

/** Hours, days, points and the like, to two decimals. Reads "7,5" as 7.5, and never guesses or rounds. */
export function readNumber(text: string, unit = ''): NumberReading {
  const typed = tidied(text).toLowerCase();
  const signed = unit && typed.endsWith(unit) ? typed.slice(0, -unit.length).trim() : typed;
  if (signed === '') return { value: null };

  const bare = signed.replace(/^[-−+]/, '');
  const sign = /^[-−]/.test(signed) ? '-' : '';
  const digits = digitsOf(bare);
  if (!digits) return { problem: msg('That is not a number. Type one such as 8 or 7.5') };
  const { whole } = digits;
  if (AMBIGUOUS.test(bare))
    return {
      problem: msg('{typed} could mean thousands or decimals. Type {thousands}, or {decimals}', {
        typed: signed,
        thousands: sign + whole,
        decimals: toHundredths(Number(sign + whole) / 1000),
      }),
    };
  if (/[1-9]/.test(digits.fraction.slice(2)))
    return { problem: msg('A number may have at most two decimals') };
  const fraction = digits.fraction.slice(0, 2).replace(/0?0$/, '');
  if (whole.length + fraction.length > MOST_DIGITS) return { problem: TOO_LONG };
  return { value: Number(`${sign}${whole}.${fraction}`) || 0 };
}

/** Whole đồng. Reads "1.250.000đ" and "VND 1,250,000.00" alike, and never guesses or rounds. */
export function readMoney(text: string): NumberReading {
  const bare = tidied(text.replace(/^\s*(vn[dđ]|[đ₫])|(vn[dđ]|[đ₫])\s*$/gi, ''));
  if (bare === '') return { value: null };
  if (/^[-−]/.test(bare)) return { problem: msg('An amount cannot be negative') };

  const digits = digitsOf(bare);
  if (!digits) return { problem: msg('That is not an amount. Type digits, such as 1,250,000') };
  const { whole, fraction } = digits;
  if (whole.length > MOST_DIGITS) return { problem: TOO_LONG };
  // "500.00" and "1250.000" are more likely thousands with a slip than đồng with decimals.
  const mayBeThousands = fraction.length > 2 || (fraction !== '' && whole.length <= 3);
  if (mayBeThousands)
    return { problem: msg('Đồng have no decimals, and thousands need three digits') };
  if (Number(fraction) > 0) return { problem: msg('Đồng have no decimals. Type a whole amount') };
  return { value: Number(whole) };
}

/** Whole amounts in proportion to the weights, by largest remainder. Of equals, the earlier gets the one left over. */
export function shareOut(pool: number, weights: number[]): number[] {
  // A pool times a weight can pass what a number holds exactly.
  const parts = weights.map((weight) => BigInt(Math.round(weight * 100)));
  const whole = parts.reduce((sum, part) => sum + part, 0n);
  if (whole === 0n) return weights.map(() => 0);

  const shares = parts.map((part) => ({
    amount: Number((BigInt(pool) * part) / whole),
    remainder: Number((BigInt(pool) * part) % whole),
  }));
  const leftOver = shares.reduce((rest, { amount }) => rest - amount, pool);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, leftOver))
    share.amount += 1;
  return shares.map(({ amount }) => amount);
}
