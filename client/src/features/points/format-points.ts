import { decimalMark } from '@contract/numbers';

/** Always with two decimals, so that a column of points lines up. */
export const formatPoints = (points: number): string =>
  points.toFixed(2).replace('.', decimalMark());
