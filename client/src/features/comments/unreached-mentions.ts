import { type Mentionable, mentionedIn, splitMentions } from '@contract/comments';

const MENTIONED_ADDRESS = /(?<=(?:^|[\s(])@)[^\s@]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;

/** The names of the project's people who are shut out of the text, and the addresses of outsiders. */
export function unreachedIn(
  text: string,
  readers: readonly Mentionable[],
  shutOut: readonly Mentionable[],
): string[] {
  const people = [...readers, ...shutOut];
  const names = mentionedIn(text, people)
    .filter((person) => shutOut.includes(person))
    .map(({ name }) => name);
  const addresses = splitMentions(text, people).flatMap((piece) =>
    typeof piece === 'string' ? (piece.match(MENTIONED_ADDRESS) ?? []) : [],
  );
  return [...new Set([...names, ...addresses])];
}
