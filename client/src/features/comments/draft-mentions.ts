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

/** Drops a pick when its mention is deleted, so that it is not confused with a namesake picked later. */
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
  /** Mentioned people who cannot see the comment, and mentions that match nobody in the project. */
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
