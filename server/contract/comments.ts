import { LIMITS } from './limits';

export const COMMENT_ENTITY_TYPES = ['TASK', 'ISSUE', 'GOAL', 'PROJECT'] as const;
export type CommentEntityType = (typeof COMMENT_ENTITY_TYPES)[number];

export const ATTACHMENT_TYPES = ['IMAGE', 'FILE'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

export const COMMENTS_PAGE_SIZE = 15;

export const COMMENT_MESSAGES = {
  contentRequired: 'Content is required',
  tooManyAttachments: `Maximum ${LIMITS.attachments} attachments per comment`,
} as const;

export interface Mentionable {
  id: string;
  name: string;
  /** Null where the reader may not know it. Mentions are then spelled with the name. */
  email: string | null;
}

export const mentionOf = ({ email, name }: Mentionable): string => `@${email ?? name}`;

/** An `@` that starts a word. The one inside a plain address does not. */
const MENTION_START = /(?<![\p{L}\p{N}_.+@/-])@/gu;
/** What would make it the start of a longer address or name. A full stop may end the sentence. */
const CARRIES_ON = /^(?:[\p{L}\p{N}_@]|[.+-][\p{L}\p{N}])/u;

const bothSpellingsOf = (person: Mentionable): string[] => [mentionOf(person), `@${person.name}`];

/** Splits text into plain pieces and the people whom it mentions, in order. */
export function splitMentions<Someone extends Mentionable>(
  text: string,
  people: readonly Someone[],
  spellingsOf = bothSpellingsOf,
): (string | Someone)[] {
  // Reversed, so that of two people with one spelling the first is kept.
  const bySpelling = new Map(
    people
      .flatMap((person) => spellingsOf(person).map((each) => [each.toLowerCase(), person] as const))
      .reverse(),
  );
  const lengths = new Set(people.flatMap(spellingsOf).map(({ length }) => length));
  const longestFirst = [...lengths].sort((a, b) => b - a);
  const pieces: (string | Someone)[] = [];
  let taken = 0;

  for (const { index } of text.matchAll(MENTION_START)) {
    for (const length of longestFirst) {
      if (index < taken) break;
      const end = index + length;
      const person = bySpelling.get(text.slice(index, end).toLowerCase());
      if (!person || CARRIES_ON.test(text.slice(end, end + 2))) continue;
      pieces.push(text.slice(taken, index), person);
      taken = end;
    }
  }
  return [...pieces, text.slice(taken)].filter((piece) => piece !== '');
}

export function mentionedIn<Someone extends Mentionable>(
  text: string,
  people: readonly Someone[],
): Someone[] {
  const pieces = new Set(splitMentions(text, people));
  return people.filter((person) => pieces.has(person));
}

/** Names are not unique, so only an address picks a person out by itself. */
export function addressedIn<Someone extends Mentionable>(
  text: string,
  people: readonly Someone[],
): Someone[] {
  const pieces = new Set(splitMentions(text, people, (person) => [mentionOf(person)]));
  return people.filter((person) => pieces.has(person));
}

export function withMentionsAsNames(text: string, people: readonly Mentionable[]): string {
  return splitMentions(text, people)
    .map((piece) => (typeof piece === 'string' ? piece : `@${piece.name}`))
    .join('');
}
