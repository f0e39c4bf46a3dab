// Sample prose. It has none of the words that the search benchmark counts.
const SENTENCES = [
  'When someone opens the page on a slow line, the list should keep its place while the rest arrives.',
  'The designer wants the empty state to say what to do next, in one short line.',
  'We agreed with the client that older phones must still show every column.',
  'If the supplier does not answer within ten seconds, try again twice and then tell the person why.',
  'Totals are rounded once, at the end, and never line by line.',
  'Keep the old address working, since it is printed on last spring’s leaflets.',
  'Support says that most calls about this come on Monday mornings.',
  'Nobody outside the shop’s own staff may see the wholesale price.',
  'The change goes out behind a switch, first for one branch and a week later for all.',
  'Check it with a long name, a missing photo and a closed account.',
  'Open question: whether guests get the same choice as those who have signed up.',
];

const paragraph = (seed: number): object => ({
  type: 'paragraph',
  data: {
    text: [1, 2, 3].map((step) => SENTENCES[(seed * step + step) % SENTENCES.length]).join(' '),
  },
});

/** Editor.js blocks of 2 to 5 kB, the same for each seed. */
export function descriptionOf(seed: number): string {
  const paragraphs = Array.from({ length: 7 + (seed % 10) }, (_, index) => paragraph(seed + index));
  return JSON.stringify({ blocks: paragraphs });
}
