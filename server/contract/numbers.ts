/** To two decimals, so that 0.1 + 0.2 is 0.3. */
export const sumOf = (values: readonly number[]): number =>
  Number(values.reduce((sum, value) => sum + value, 0).toFixed(2));

/** "1 day", "2.5 days". */
export const quantityOf = (amount: number, unit: string): string =>
  `${amount} ${unit}${amount === 1 ? '' : 's'}`;

export const withThousands = (amount: number): string =>
  String(amount).replace(/\B(?=(\d{3})+$)/g, '.');

export const formatMoney = (amount: number): string => `${withThousands(amount)}đ`;
