import { mentionsIn } from '@contract/comment-markdown';
import {
  foldMention,
  longerNamedAmong,
  type Mentionable,
  mentionOf,
  peopleMeantBy,
} from '@contract/mentions';
import type { CommentDraft } from './comment-draft';

type Written = Pick<CommentDraft, 'content' | 'picked'>;

/** A pick ends with its mention, so that a namesake who is picked instead is the only one. */
export function stillPicked({ content, picked }: Written): Mentionable[] {
  const folded = foldMention(content);
  return picked.filter((person) =>
    [mentionOf(person), `@${person.name}`].some((each) => folded.includes(foldMention(each))),
  );
}

/** Those who were picked, and are still mentioned outside code. */
export function pickedIdsIn({ content, picked }: Written): string[] {
  const meant = mentionsIn(content, picked).flatMap(({ people }) => people);
  return [...new Set(meant.map(({ id }) => id))];
}

export interface Unreached {
  /** The project's people who are shut out of the comment, and names or addresses of nobody in it. */
  outside: string[];
  /** Names that several people have. */
  ambiguous: string[];
}

export function unreachedIn(
  { content, picked }: Written,
  readers: readonly Mentionable[],
  shutOut: readonly Mentionable[],
  studio: readonly Mentionable[] = [],
): Unreached {
  const pickedIds = picked.map(({ id }) => id);
  const unreachable = [
    ...shutOut,
    ...longerNamedAmong(studio, [...picked, ...readers, ...shutOut]),
  ];
  const people = new Map([...picked, ...readers, ...unreachable].map((each) => [each.id, each]));
  const [outside, ambiguous] = [new Set<string>(), new Set<string>()];
  for (const mention of mentionsIn(content, [...people.values()])) {
    const meant = peopleMeantBy(mention, pickedIds);
    if (meant.length === 0)
      (mention.people.length > 0 ? ambiguous : outside).add(mention.text.slice(1));
    for (const person of meant) if (unreachable.includes(person)) outside.add(person.name);
  }
  return { outside: [...outside], ambiguous: [...ambiguous] };
}
