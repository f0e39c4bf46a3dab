import { foldText } from './text';
import { marksOf } from './unicode';

export interface Mentionable {
  id: string;
  name: string;
  /** Null where the reader may not know it. Mentions are then spelled with the name. */
  email: string | null;
}

export interface Mention<Someone extends Mentionable = Mentionable> {
  /** As it was typed, with its `@`. */
  text: string;
  /** Several if it is the name of several, and none if it is nobody's. */
  people: Someone[];
}

export const mentionOf = ({ email, name }: Mentionable): string => `@${email ?? name}`;

/** An `@` that starts a word, perhaps in italics. The one inside a plain address does not. */
const MENTION_START = /(?<![\p{L}\p{N}.+@/-]|[\p{L}\p{N}]_)@(?=\S)/uy;
/** What would make it the start of a longer address or name. A full stop may end the sentence. */
const CARRIES_ON = /^(?:[\p{L}\p{N}@]|[._+-][\p{L}\p{N}])/u;
/** An address, or a word with the capitalised ones after it, which are likely the rest of a name. */
const UNKNOWN_MENTION =
  /@(?:[\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+|\p{L}+(?: \p{Lu}\p{L}*){0,5})/uy;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

const endsAt = (text: string, end: number): boolean => !CARRIES_ON.test(text.slice(end, end + 2));

const longestFirst = (spellings: string[]): number[] =>
  [...new Set(spellings.map(({ length }) => length))].sort((a, b) => b - a);

/** Accents may be left out, but other ones make another name: Hung may be Hùng, and Hưng is not. */
function fitsAccents(typed: string, name: string): boolean {
  const marks = marksOf(name);
  return marks.length === 0 || marksOf(typed).every((mark) => marks.includes(mark));
}

function spelledBy<Someone extends Mentionable>(typed: string, alike: Someone[]): Someone[] {
  const isTyped = (spelling: string): boolean => spelling.toLowerCase() === typed.toLowerCase();
  const exact = alike.filter((person) => isTyped(mentionOf(person)) || isTyped(`@${person.name}`));
  // "Hung" without accents may mean Hùng as well as a member who is stored as Hung.
  const isCertain = exact.length > 0 && (marksOf(typed).length > 0 || typed.includes('@', 1));
  return isCertain ? exact : alike.filter(({ name }) => fitsAccents(typed, name));
}

/** Gives a function that reads the mention at an index: the longest address or full name that is there. */
export function mentionReader<Someone extends Mentionable>(
  people: readonly Someone[],
): (text: string, index: number) => Mention<Someone> | undefined {
  const spellingsOf = (person: Someone): string[] => [mentionOf(person), `@${person.name}`];
  const bySpelling = new Map<string, Someone[]>();
  for (const person of people)
    for (const spelling of new Set(spellingsOf(person).map(foldText)))
      bySpelling.set(spelling, [...(bySpelling.get(spelling) ?? []), person]);
  const lengths = longestFirst(people.flatMap(spellingsOf));

  return (text, index) => {
    if (!matchAt(MENTION_START, text, index)) return undefined;
    for (const length of lengths) {
      if (!endsAt(text, index + length)) continue;
      const typed = text.slice(index, index + length);
      const meant = spelledBy(typed, bySpelling.get(foldText(typed)) ?? []);
      if (meant.length > 0) return { text: typed, people: meant };
    }
    const unknown = matchAt(UNKNOWN_MENTION, text, index);
    return unknown ? { text: unknown, people: [] } : undefined;
  };
}

/** Namesakes are told apart only by a choice. The first list of ids that holds one of them decides. */
export function peopleMeantBy<Someone extends Mentionable>(
  { people }: Mention<Someone>,
  ...choices: string[][]
): Someone[] {
  if (people.length === 1) return people;
  const chosen = choices.map((ids) => people.filter(({ id }) => ids.includes(id)));
  return chosen.find(({ length }) => length > 0) ?? [];
}

/** Replaces each of the addresses wherever it follows an `@`: in code and in links too. */
export function respellAddresses(text: string, spellings: Map<string, string>): string {
  if (spellings.size === 0) return text;
  const lengths = longestFirst([...spellings.keys()]);
  let [respelled, taken] = ['', 0];
  for (const { index } of text.matchAll(/@/g)) {
    const start = index + 1;
    for (const length of lengths) {
      if (index < taken) break;
      const spelling = spellings.get(text.slice(start, start + length).toLowerCase());
      if (spelling === undefined || isLongerAddress(text, start + length)) continue;
      respelled += text.slice(taken, start) + spelling;
      taken = start + length;
    }
  }
  return respelled + text.slice(taken);
}

const isLongerAddress = (text: string, end: number): boolean =>
  /^[.-]?[\p{L}\p{N}]/u.test(text.slice(end, end + 2));
