import { type Currency, unitsIn } from '../../contract/billing';

/** `value × times ÷ per`, rounded once, half away from zero. Each may have two decimals, and no step loses any. */
export function scale(value: number, times: number, per = 1): number {
  const inHundredths = (number: number): bigint => BigInt(Math.round(Math.abs(number) * 100));
  const divisor = inHundredths(per) * 100n;
  const size = Number((inHundredths(value) * inHundredths(times) * 2n + divisor) / (divisor * 2n));
  return value * times < 0 ? 0 - size : size;
}

export const addUp = (amounts: readonly number[]): number =>
  amounts.reduce((sum, amount) => sum + amount, 0);

/** `exchangeRate` is đồng for one dollar, say, and `amount` is in cents. */
export const toDong = (amount: number, currency: Currency, exchangeRate: number): number =>
  scale(amount, exchangeRate, unitsIn(currency));

export const fromDong = (dong: number, currency: Currency, exchangeRate: number): number =>
  scale(dong, unitsIn(currency), exchangeRate);

/** Each running total is converted, so that the lines add up to the total times the rate. */
export function linesToDong(amounts: number[], currency: Currency, exchangeRate: number): number[] {
  let total = 0;
  return amounts.map((amount) => {
    const before = toDong(total, currency, exchangeRate);
    total += amount;
    return toDong(total, currency, exchangeRate) - before;
  });
}
