import { t } from '@contract/message-text';
import { foldText } from '@contract/text';
import { toNfc } from '@contract/unicode';

/** Vietnamese family names that are hardly ever given names. One at the end shows Western order. */
const FAMILY_NAMES = new Set(
  // eslint-disable-next-line weekline/no-bare-text -- names
  'Nguyễn Trần Lê Phạm Huỳnh Phan Võ Đặng Bùi Đỗ Hồ Ngô Đinh Trịnh Nguyen Pham Huynh'.split(' '),
);

/** The last word, with any note after it, as in "Minh (QC)" or "Minh 2". */
const LAST_WORD = /(?<!\S)\S+(?: \([^()]*\)| \d+| \p{Lu})?$/u;

/** The given name, and the text on either side of it. It comes last, unless a family name does. */
export function splitName(name: string): { before: string; given: string; after: string } {
  const [first = '', ...others] = name.split(' ');
  const last = LAST_WORD.exec(name)?.[0] ?? name;
  const isFamilyName = (words: string): boolean =>
    FAMILY_NAMES.has(toNfc(words.replace(/ .*/, '')));
  return others.length > 0 && isFamilyName(last) && !isFamilyName(first)
    ? { before: '', given: first, after: name.slice(first.length) }
    : { before: name.slice(0, name.length - last.length), given: last, after: '' };
}

export interface Identifiable {
  id: string;
  name: string;
  /** Absent or null where the viewer may not see it. */
  email?: string | null;
}

/**
 * By id, what tells apart those whose names differ at most in accents and case: an e-mail address,
 * or else a number that does not depend on the list's order.
 */
export function namesakeHints(people: readonly Identifiable[]): Map<string, string> {
  const byName = new Map<string, Map<string, Identifiable['email']>>();
  for (const { id, name, email } of people) {
    const emails = byName.get(foldText(name)) ?? new Map<string, Identifiable['email']>();
    byName.set(foldText(name), emails.set(id, email ?? emails.get(id)));
  }
  return new Map(
    [...byName.values()]
      .filter(({ size }) => size > 1)
      .flatMap((emails) =>
        [...emails.keys()]
          .sort()
          .map(
            (id, index) =>
              [
                id,
                emails.get(id) ??
                  t('{number} of {total}', { number: index + 1, total: emails.size }),
              ] as const,
          ),
      ),
  );
}
