import { t } from '@contract/message-text';

/** An item is either. */
export type CardKind = 'task' | 'bug' | 'item';

interface Coded {
  prefix_code: string;
}

/** "SHOP-42", or "3 tasks". */
export function subjectOf(cards: Coded[], kind: CardKind): string {
  const [first, ...others] = cards;
  if (first && others.length === 0) return first.prefix_code;
  return t('{count, number} {kind, select, bug {bugs} task {tasks} other {items}}', {
    count: cards.length,
    kind,
  });
}

export const updatedText = (cards: Coded[], kind: CardKind): string =>
  t('{subject} {count, plural, one {has} other {have}} been updated', {
    subject: subjectOf(cards, kind),
    count: cards.length,
  });

export const deletedText = (cards: Coded[], kind: CardKind): string =>
  t('{subject} {count, plural, one {has} other {have}} been deleted.', {
    subject: subjectOf(cards, kind),
    count: cards.length,
  });

export const undoneText = (cards: Coded[], kind: CardKind): string =>
  t('The change to {subject} has been undone.', { subject: subjectOf(cards, kind) });
