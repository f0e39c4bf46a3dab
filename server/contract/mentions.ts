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

/** Chinese, Japanese, Korean and Thai put no space between a name and the words beside it. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}])`;

/** An `@` that starts a word, perhaps in italics. The one inside a plain address does not. */
const MENTION_START = new RegExp(String.raw`(?<!${LETTER}_?|[.+@/-])@(?=\S)`, 'uy');
/** What would make it the start of a longer address or name. A full stop may end the sentence. */
const CARRIES_ON = new RegExp(`(?<!${UNSPACED})(?:@|[._+-]?${LETTER})`, 'uy');
/** An address may start with a name, as `@sean'o@example.com` does. */
const ADDRESS_START = /@[^\s@,、]{1,64}@[^\s@.]{1,63}\.[^\s@.]/y;
/** A run of spaces, or a character with its accents. */
const NEXT_CHARACTER = /[^\S\n]+|.\p{M}*/uy;
/** An address, or a word with the capitalised ones after it, which are likely the rest of a name. */
const UNKNOWN_MENTION =
  /(?<!\p{L}_?)@(?:[\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+|\p{L}+(?: \p{Lu}\p{L}*){0,5})/uy;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

export const endsMention = (text: string, end: number): boolean => !matchAt(CARRIES_ON, text, end);

/** Keyboards differ in their apostrophes and spaces. Only a word's end has the Greek ς. */
const evened = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[‘’ʼ]/g, "'")
    .replaceAll('ς', 'σ');

/** The same for all ways to type one name. */
export const foldMention = (text: string): string => foldText(evened(text));

/** Accents may be left out, but other ones make another name: Hung may be Hùng, and Hưng is not. */
function fitsAccents(typed: string, name: string): boolean {
  const marks = marksOf(name);
  return marks.length === 0 || marksOf(typed).every((mark) => marks.includes(mark));
}

function spelledBy<Someone extends Mentionable>(typed: string, alike: Someone[]): Someone[] {
  const isTyped = (spelling: string): boolean => evened(spelling) === evened(typed);
  const exact = alike.filter((person) => isTyped(mentionOf(person)) || isTyped(`@${person.name}`));
  // "Hung" without accents may mean Hùng as well as a member who is stored as Hung.
  const isCertain = exact.length > 0 && (marksOf(typed).length > 0 || typed.includes('@', 1));
  return isCertain ? exact : alike.filter(({ name }) => fitsAccents(typed, name));
}

/** Gives a function that reads the mention at an index: the longest address or full name that is there. */
export function mentionReader<Someone extends Mentionable>(
  people: readonly Someone[],
): (text: string, index: number) => Mention<Someone> | undefined {
  const spellings = people.flatMap((person) =>
    [...new Set([mentionOf(person), `@${person.name}`].map(foldMention))].map((folded) => ({
      folded,
      person,
    })),
  );

  return (text, index) => {
    if (!matchAt(MENTION_START, text, index)) return undefined;
    const unknown = matchAt(UNKNOWN_MENTION, text, index);
    let longest: Mention<Someone> | undefined = unknown ? { text: unknown, people: [] } : undefined;
    let [typed, read, fitting] = ['@', '@', spellings];
    while (fitting.length > 0) {
      const next = matchAt(NEXT_CHARACTER, text, index + typed.length);
      if (!next) break;
      typed += next;
      read += foldMention(next);
      fitting = fitting.filter(({ folded }) => folded.startsWith(read));
      const alike = fitting.filter(({ folded }) => folded === read).map(({ person }) => person);
      if (alike.length === 0 || !endsMention(text, index + typed.length)) continue;
      const meant = spelledBy(typed, alike);
      if (meant.length > 0) longest = { text: typed, people: meant };
    }
    return longest;
  };
}

/**
 * Those of the studio whose names start with one of the people's, as Minh Anh does with Minh. Read
 * together with the people, they keep such a name from mentioning the wrong one.
 */
export function longerNamedAmong<Someone extends Mentionable>(
  studio: readonly Someone[],
  people: readonly Mentionable[],
): Someone[] {
  const names = people.map(({ name }) => foldMention(name));
  return studio.filter((outsider) => {
    const folded = foldMention(outsider.name);
    return !names.includes(folded) && names.some((name) => folded.startsWith(name));
  });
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

/** Replaces what `respellingAt` finds at each `@`: in code and in links too. */
function respell(
  text: string,
  respellingAt: (index: number) => { length: number; spelling: string } | undefined,
): string {
  let [respelled, taken] = ['', 0];
  for (const { index } of text.matchAll(/@/g)) {
    const found = index >= taken && respellingAt(index);
    if (!found) continue;
    respelled += `${text.slice(taken, index)}@${found.spelling}`;
    taken = index + found.length;
  }
  return respelled + text.slice(taken);
}

/** The longest of the addresses that follows an `@`, by default whatever comes after it. */
export function respellAddresses(
  text: string,
  spellings: Map<string, string>,
  mayEnd: typeof endsMention = () => true,
): string {
  const lengths = [...new Set([...spellings.keys()].map(({ length }) => length + 1))];
  lengths.sort((a, b) => b - a);
  return respell(text, (index) => {
    for (const length of lengths) {
      const spelling = spellings.get(text.slice(index + 1, index + length).toLowerCase());
      if (spelling !== undefined && mayEnd(text, index + length)) return { length, spelling };
    }
    return undefined;
  });
}

/** Someone who is mentioned, under the name that they had then. */
export interface WrittenName extends Mentionable {
  presentName: string;
}

export function respellNames(text: string, people: WrittenName[]): string {
  if (people.every(({ name, presentName }) => name === presentName)) return text;
  const mentionAt = mentionReader(people);
  return respell(text, (index) => {
    const { text: typed = '', people: [person, namesake] = [] } = mentionAt(text, index) ?? {};
    if (!person || namesake || person.name === person.presentName) return undefined;
    if (matchAt(ADDRESS_START, text, index)) return undefined;
    return { length: typed.length, spelling: person.presentName };
  });
}
