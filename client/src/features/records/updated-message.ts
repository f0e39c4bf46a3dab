import { quantityOf } from '@contract/numbers';

interface Coded {
  prefix_code: string;
}

/** "SHOP-42", or "3 tasks". */
export function subjectOf(cards: Coded[], noun: string): string {
  const [first, ...others] = cards;
  return first && others.length === 0 ? first.prefix_code : quantityOf(cards.length, noun);
}

/** "3 tasks have been updated". */
export const changeMessageOf = (cards: Coded[], noun: string, verb: string): string =>
  `${subjectOf(cards, noun)} ${cards.length === 1 ? 'has' : 'have'} been ${verb}`;

export const undoneMessage = (cards: Coded[], noun: string): string =>
  `The change to ${subjectOf(cards, noun)} has been undone.`;
