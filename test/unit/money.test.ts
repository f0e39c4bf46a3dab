import fc from 'fast-check';
import { t, textOf } from '../../server/contract/message-text';
import {
  formatMoney,
  formatNumber,
  readMoney,
  readNumber,
  sumOf,
} from '../../server/contract/numbers';

function expectRefusal({ value, problem }, cause: string) {
  expect(value).toBeUndefined();
  expect(textOf(problem)).toContain(cause);
}

it.each([
  ['1,250,000.00', 1_250_000],
  ['1.250.000,00 ₫', 1_250_000],
  ['1.250.000đ', 1_250_000],
  ['VND 1\u00a0250\u00a0000\n', 1_250_000],
  ['1,250', 1250],
  ['007', 7],
  ['', null],
])('reads the amount %j as %j', (text, value) => {
  expect(readMoney(text)).toEqual({ value });
});

it.each([
  ['125500.50', 'no decimals'],
  ['125.500,5', 'no decimals'],
  ['500.00', 'three digits'],
  ['1250.000', 'three digits'],
  ['50k', 'not an amount'],
  ['5đ5', 'not an amount'],
  ['-500', 'negative'],
  ['12.50.000', 'not an amount'],
  ['500\n700.00\n1', 'not an amount'],
  ['9007199254740993', '15 digits'],
])('refuses the amount %j: %s', (text, cause) => {
  expectRefusal(readMoney(text), cause);
});

it.each([
  ['7,5', 7.5],
  ['7.5 H', 7.5],
  ['12.50', 12.5],
  [',5', 0.5],
  ['0.500', 0.5],
  ['-2', -2],
  ['-0', 0],
  ['1 500', 1500],
  ['500.000.000', 500_000_000],
  ['1,250,000.75', 1_250_000.75],
  ['1 250,5', 1250.5],
  [' ', null],
])('reads the number %j as %p', (text, value) => {
  expect(readNumber(text, 'h')).toEqual({ value });
});

it.each([
  ['7.333', '7.333 could mean thousands or decimals. Type 7333, or 7.33'],
  ['1,000', 'thousands or decimals'],
  ['-2.500', 'Type -2500,'],
  ['0.125', 'two decimals'],
  ['7.3333', 'two decimals'],
  ['1,000,5', 'not a number'],
  ['1,00,000', 'not a number'],
  ['1h30', 'not a number'],
  ['1e3', 'not a number'],
  ['-', 'not a number'],
  ['9007199254740993', '15 digits'],
])('refuses the number %j: %s', (text, cause) => {
  expectRefusal(readNumber(text, 'h'), cause);
});

it('reads back whatever a box shows', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 10 ** 14 }), (whole) => {
      expect(readMoney(formatMoney(whole))).toEqual({ value: whole });
      expect(readNumber(String(whole / 100))).toEqual({ value: whole / 100 });
    }),
    { seed: 17 },
  );
});

it('never shows three decimals', () => {
  expect(t('{hours, plural, other {# hours}}', { hours: 22 / 3 })).toBe('7.33 hours');
  expect(formatNumber(-0.001)).toBe('0');
});

it.each([
  [[0.1, 0.2], 0.3],
  [[1, 0.005], 1.01],
  [[1 / 3, 1 / 3, 1 / 3], 1],
  [[99_000_000_000_000, 999_999_999_999], 99_999_999_999_999],
])('adds up %j to %d', (values, sum) => {
  expect(sumOf(values)).toBe(sum);
});
