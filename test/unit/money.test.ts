import { parseMoney } from '../../server/contract/numbers';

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
