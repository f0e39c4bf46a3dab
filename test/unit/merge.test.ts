import fc from 'fast-check';
import { blocksOf, richTextOf } from '@contract/rich-text';
import { mergePlainText, mergeRichText } from '@/lib/merge/merge-text';
import { box, code, item, list, paragraph, table } from '../support/blocks';

/** A string stands for a paragraph. */
const textOf = (blocks) => richTextOf(blocks.map((each) => (each.type ? each : paragraph(each))));
const merge = (base, mine, theirs) =>
  mergeRichText({ base: textOf(base), mine: textOf(mine), theirs: textOf(theirs) });
const HEADINGS = ['Item', 'Owner', 'Cost'];
const checklist = (...items) => list('checklist', items);

it.each([
  ['neighbouring paragraphs', ['a', 'b'], ['A', 'b'], ['a', 'B'], ['A', 'B']],
  ['the same edit', ['a', 'b'], ['A', 'b'], ['A', 'B'], ['A', 'B']],
  ['two additions at the end', ['a'], ['a', 'mine'], ['a', 'theirs'], ['a', 'theirs', 'mine']],
  ['two first texts', [], ['mine'], ['theirs'], ['theirs', 'mine']],
  ['a removal beside an edit', ['a', 'b'], ['b'], ['a', 'B'], ['B']],
  [
    'a new paragraph before a reworded one',
    ['Pay by card', 'Ship on Friday'],
    ['Intro', 'Pay by card or cash', 'Ship on Friday'],
    ['Pay by card', 'Ship on Monday'],
    ['Intro', 'Pay by card or cash', 'Ship on Monday'],
  ],
  [
    'different items of a checklist',
    [checklist(box('a'), box('b'))],
    [checklist(box('a', true), box('b'), box('c'))],
    [checklist(box('a, reworded'), box('b', true))],
    [checklist(box('a, reworded', true), box('b', true), box('c'))],
  ],
  [
    'different cells of a row',
    [table([HEADINGS, ['Banner', 'Mai', '400']])],
    [table([HEADINGS, ['Banner', 'An', '400']])],
    [table([HEADINGS, ['Banner', 'Mai', '500']])],
    [table([HEADINGS, ['Banner', 'An', '500']])],
  ],
  [
    'different lines of code',
    [code('a', 'b')],
    [code('A', 'b')],
    [code('a', 'B')],
    [code('A', 'B')],
  ],
  [
    'a tick beside a new item with like words',
    [checklist(box('Test login on Chrome'))],
    [checklist(box('Test login on Safari'), box('Test login on Chrome 120'))],
    [checklist(box('Test login on Chrome', true))],
    [checklist(box('Test login on Safari'), box('Test login on Chrome 120', true))],
  ],
  [
    'two additions that share a line',
    ['a'],
    ['a', 'Mai', 'Approved'],
    ['a', 'Lan', 'Approved'],
    ['a', 'Lan', 'Approved', 'Mai', 'Approved'],
  ],
  [
    'a move and an edit',
    ['a', 'b', 'c'],
    ['b', 'c', 'a'],
    ['a too', 'b', 'c'],
    ['b', 'c', 'a too'],
  ],
  ['a move and a removal', ['a', 'b', 'c'], ['b', 'c', 'a'], ['b', 'c'], ['b', 'c']],
  [
    'two moves',
    ['a', 'b', 'c', 'd'],
    ['b', 'c', 'd', 'a'],
    ['b', 'c', 'a', 'd'],
    ['b', 'c', 'a', 'd'],
  ],
])('merges %s unasked', (_, base, mine, theirs, expected) => {
  const { overlaps, resultOf } = merge(base, mine, theirs);
  expect(overlaps).toEqual([]);
  expect(resultOf([])).toBe(textOf(expected));
});

it('asks about just the blocks that both have changed', () => {
  const { overlaps, resultOf } = merge(
    ['one', 'two', 'three', 'four'],
    ['one, mine', 'two, mine', 'three'],
    ['one', 'two, theirs', 'three, theirs', 'four, theirs'],
  );
  expect(overlaps).toEqual([
    { mine: textOf(['two, mine']), theirs: textOf(['two, theirs']) },
    { mine: null, theirs: textOf(['four, theirs']) },
  ]);
  expect(resultOf(['theirs', 'mine'])).toBe(textOf(['one, mine', 'two, theirs', 'three, theirs']));
  expect(resultOf([])).toBe(
    textOf(['one, mine', 'two, theirs', 'two, mine', 'three, theirs', 'four, theirs']),
  );
});

it('offers the halves of a split paragraph together', () => {
  const halves = ['Pay by card.', 'Then ship it.'];
  expect(merge([halves.join(' ')], halves, ['Pay in cash. Then ship it.']).overlaps).toEqual([
    { mine: textOf(halves), theirs: textOf(['Pay in cash. Then ship it.']) },
  ]);
});

it('asks about a table that has gained a column and a row, whose cells would not line up', () => {
  const [wider, longer] = [
    table([['a', 'x', 'b']]),
    table([
      ['a', 'b'],
      ['c', 'd'],
    ]),
  ];
  expect(merge([table([['a', 'b']])], [wider], [longer]).overlaps).toHaveLength(1);
});

it('asks before a tick goes to other words, or a cell under another heading', () => {
  const [before, ticked] = [false, true].map((checked) => checklist(box('Write tests', checked)));
  expect(merge([before], [checklist(box('Security audit'))], [ticked]).overlaps).toHaveLength(1);

  const [base, mine, theirs] = [
    table([HEADINGS, ['Banner', 'Mai', '']]),
    table([
      ['Item', 'Cost', 'Due'],
      ['Banner', '', ''],
    ]),
    table([HEADINGS, ['Banner', 'Mai', '400']]),
  ];
  expect(merge([base], [mine], [theirs]).overlaps).toEqual([
    { mine: textOf([mine]), theirs: textOf([theirs]) },
  ]);
});

it('asks about each item of a list on its own', () => {
  const listOf = (...texts) => [
    list(
      'unordered',
      texts.map((text) => item(text)),
    ),
  ];
  const { overlaps, resultOf } = merge(
    listOf('a', 'b', 'c'),
    listOf('a 1', 'b', 'c 1'),
    listOf('a 2', 'b', 'c 2'),
  );
  expect(overlaps.map(({ mine }) => mine)).toEqual([textOf(listOf('a 1')), textOf(listOf('c 1'))]);
  expect(resultOf(['mine', 'theirs'])).toBe(textOf(listOf('a 1', 'b', 'c 2')));
});

it('merges plain text by line', () => {
  expect(mergePlainText({ base: 'a\nb', mine: 'A\nb', theirs: 'a\nb\nc' }).resultOf([])).toBe(
    'A\nb\nc',
  );
});

describe('any two edits', () => {
  const WORDS = ['pay', 'card', 'ship', 'pay card', 'pay card ship'];
  const step = fc.record({
    kind: fc.constantFrom('add', 'reword', 'replace', 'remove', 'move', 'copy'),
    at: fc.nat(20),
    to: fc.nat(20),
    isInside: fc.boolean(),
  });
  const edit = fc.array(step, { maxLength: 5 });
  const words = fc.constantFrom(...WORDS);
  // A string is a paragraph, and an array a list. Few words, so that many blocks are alike or equal.
  const start = fc.array(fc.oneof(words, words, fc.array(words, { minLength: 1, maxLength: 4 })), {
    maxLength: 7,
  });

  function apply(units, { kind, at, to, isInside }, typed) {
    const [index, next] = [at % (units.length || 1), [...units]];
    const unit = units[index];
    if (Array.isArray(unit) && (isInside || kind === 'reword'))
      next[index] = apply(unit, { kind, at: to, to: at, isInside }, typed);
    else if (kind === 'add' || unit === undefined) next.splice(at % (units.length + 1), 0, typed);
    else if (kind === 'reword') next[index] = `${unit} ${typed}`;
    else if (kind === 'replace') next[index] = typed;
    else if (kind === 'remove') next.splice(index, 1);
    else next.splice(to % units.length, 0, kind === 'move' ? next.splice(index, 1)[0] : unit);
    return next;
  }
  const edited = (base, steps, who) =>
    steps.reduce((units, each, index) => apply(units, each, `${who}${index}`), base);
  const asBlocks = (units) =>
    units.map((unit) =>
      Array.isArray(unit)
        ? list(
            'unordered',
            unit.map((each) => item(each)),
          )
        : unit,
    );
  const linesIn = (text) =>
    blocksOf(text).flatMap(({ data }) => data.items?.map(({ content }) => content) ?? [data.text]);
  const check = (holds) =>
    fc.assert(
      fc.property(start, edit, edit, (base, mySteps, theirSteps) => {
        const [mine, theirs] = [edited(base, mySteps, 'mine'), edited(base, theirSteps, 'theirs')];
        holds({ base, mine, theirs });
      }),
      { seed: 18, numRuns: 1000 },
    );
  const mergeOf = (...versions) => merge(...versions.map(asBlocks));

  it('leave all that either typed in the result, or in the choice that is offered', () =>
    check(({ base, mine, theirs }) => {
      const { overlaps, resultOf } = mergeOf(base, mine, theirs);
      const resultBy = (choice) => linesIn(resultOf(overlaps.map(() => choice)));
      for (const [side, other, units] of [
        ['mine', 'theirs', mine],
        ['theirs', 'mine', theirs],
      ]) {
        const typed = expect.arrayContaining(units.flat().filter((line) => line.includes(side)));
        const offered = overlaps.flatMap((overlap) => linesIn(overlap[side]));
        expect([...resultBy(other), ...offered]).toEqual(typed);
        expect(resultBy(side)).toEqual(typed);
        expect(linesIn(resultOf([]))).toEqual(typed);
      }
    }));

  it('invent nothing, and give the one edit where there is no other', () =>
    check(({ base, mine, theirs }) => {
      const written = new Set([...mine.flat(), ...theirs.flat()]);
      const result = linesIn(mergeOf(base, mine, theirs).resultOf([]));
      expect(result.filter((line) => !written.has(line))).toEqual([]);
      for (const sides of [
        [mine, base],
        [base, mine],
        [mine, mine],
      ]) {
        const { overlaps, resultOf } = mergeOf(base, ...sides);
        expect([overlaps, resultOf([])]).toEqual([[], textOf(asBlocks(mine))]);
      }
    }));
});
