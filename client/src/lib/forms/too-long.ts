import { t } from '@contract/message-text';
import { excerptOf, lengthOf, tidyText } from '@contract/text';
import { toNfc } from '@contract/unicode';

// No box has the `maxlength` attribute: it cuts pasted text without a word, and counts an emoji as two.

const MOST_LINES_NAMED = 3;

/** "3 characters too long (at most 150)", counted as the server will. Nothing if the text fits. */
export function excessOf(
  text: string | null,
  limit = Infinity,
  isMultiline = false,
): string | undefined {
  const excess = lengthOf(tidyText(toNfc(text ?? ''), isMultiline)) - limit;
  if (excess <= 0) return undefined;
  return t(
    '{excess, plural, one {# character} other {# characters}} too long (at most {limit, number})',
    { excess, limit },
  );
}

/** For a list of names, each with the number of its line. */
export function excessOfLines(lines: { number: number; name: string }[], limit: number): string[] {
  const notes = lines.flatMap(({ number, name }) => {
    const excess = excessOf(name, limit);
    if (!excess) return [];
    return lines.length === 1
      ? excess
      : t('Line {number}, “{start}”, is {tooLong}', {
          number,
          start: excerptOf(name, 24),
          tooLong: excess,
        });
  });
  if (notes.length <= MOST_LINES_NAMED + 1) return notes;
  return [
    ...notes.slice(0, MOST_LINES_NAMED),
    t('{count} more lines are too long', { count: notes.length - MOST_LINES_NAMED }),
  ];
}

/** Marks a box whose text is too long, which keeps its form from being sent. */
export const TOO_LONG_MARK = { 'aria-invalid': true, 'data-too-long': '' } as const;

/** An error for each field that holds the text of a marked box in which the form was edited. The box says by how much. */
export function tooLongErrors(values: object, typedIn: WeakSet<Element>): Record<string, string> {
  const boxes = document.querySelectorAll<HTMLInputElement>('[data-too-long]');
  const texts: unknown[] = [...boxes].filter((box) => typedIn.has(box)).map(({ value }) => value);
  if (texts.length === 0) return {};
  const holdsMarked = (value: unknown): boolean =>
    texts.includes(value) ||
    (typeof value === 'object' && Object.values(value ?? {}).some(holdsMarked));
  const fields = Object.entries(values).filter(([, value]) => holdsMarked(value));
  return Object.fromEntries(fields.map(([field]) => [field, t('Shorten the marked text')]));
}
