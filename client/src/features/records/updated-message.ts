import { quantityOf } from '@contract/numbers';

export const UNDONE_MESSAGE = 'The change has been undone.';

/** "3 tasks have been updated". */
export const saidOf = (count: number, noun: string, deed: string): string =>
  `${quantityOf(count, noun)} ${count === 1 ? 'has' : 'have'} been ${deed}`;
