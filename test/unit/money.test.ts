import { parseNumber } from '../../client/src/lib/format';
import { parseMoney, sumOf } from '../../server/contract/numbers';

it.each([
  ['1,250,000.00', 1_250_000],
  ['1.250.000,00 ₫', 1_250_000],
  ['1.250.000đ', 1_250_000],
  ['VND 1\u00a0250\u00a0000\n', 1_250_000],
  ['1250000.5', 1_250_001],
  ['1,250', 1250],
  ['007', 7],
  ['50k', null],
  ['-500', null],
  ['12.50.000', null],
  ['500\n700.00\n1', null],
  ['', null],
])('reads the pasted amount %j as %j', (text, amount) => {
  expect(parseMoney(text)).toBe(amount);
});

it.each([
  ['1,5', 1.5],
  ['12.50', 12.5],
  ['0.125', 0.125],
  ['1,000', 1000],
  ['-2.500', -2500],
  ['500.000.000', 500_000_000],
  ['1,250,000.75', 1_250_000.75],
  ['1 250,5', 1250.5],
  ['1,000,5', NaN],
  ['1,00,000', NaN],
  [' ', null],
])('reads the typed number %j as %p', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

it.each([
  [[0.1, 0.2], 0.3],
  [[1, 0.005], 1.01],
  [[1 / 3, 1 / 3, 1 / 3], 1],
  [[99_000_000_000_000, 999_999_999_999], 99_999_999_999_999],
])('adds up %j to %d', (values, sum) => {
  expect(sumOf(values)).toBe(sum);
});
