import fc from 'fast-check';
import { parseComment, plainTextOfComment } from '../../server/contract/comment-markdown';
import { linksIn } from '../../server/contract/bare-links';

function outlineOf(node) {
  if (typeof node === 'string') return node;
  if (node.type === 'mention') return node.mention.text;
  const detail = node.href ?? node.marker ?? node.language;
  const inside = node.children?.map(outlineOf).join('') ?? node.text;
  return `${node.type}${detail ? `=${detail}` : ''}{${inside}}`;
}
const read = (text) => parseComment(text).map(outlineOf).join('');

it.each([
  ['**a** *b* _c_ ~~d~~ `e`', 'p{strong{a} em{b} em{c} s{d} code{e}}'],
  ['**Done.** (**.NET**), ***both***', 'p{strong{Done.} (strong{.NET}), em{strong{both}}}'],
  ['これは**重要**です', 'p{これはstrong{重要}です}'],
  ['> Asked\nAnswered', 'blockquote{p{Asked}}p{Answered}'],
  ['Do:\n- a\n  - b\nThanks', 'p{Do:}ul{li=-{p{a}ul{li=-{p{b}}}}}p{Thanks}'],
  ['1. a\n3. b', 'ol{li=1.{p{a}}li=3.{p{b}}}'],
  ['See\n```ts\n  a **b**\n\n<c>\n```\nthen', 'p{See}fence=ts{  a **b**\n\n<c>}p{then}'],
  ['[the **plan**](https://a.test/x)', 'p{link=https://a.test/x{the strong{plan}}}'],
  ['![a](https://a.test/x.png)', 'p{!link=https://a.test/x.png{a}}'],
  ['(https://a.test/__a__*b*_).', 'p{(link=https://a.test/__a__*b*_{https://a.test/__a__*b*_}).}'],
  ['**http://a.test/b_(c)**', 'p{strong{link=http://a.test/b_(c){http://a.test/b_(c)}}}'],
  ['<https://a.test>', 'p{<link=https://a.test{https://a.test}>}'],
  ['```const a = 1;\nfoo(a)```\nThoughts?', 'fence{const a = 1;\nfoo(a)}p{Thoughts?}'],
  ['```c++\n  a```\nok', 'fence=c++{  a}p{ok}'],
  ['```say `a`\n```', 'fence{say `a`}'],
  ['````\n```\n````', 'fence{```}'],
  ['See\n/**\n * Adds\n *\n */\nok', 'p{See}fence{/**\n * Adds\n *\n */}p{ok}'],
  [
    '*two words*, (_one_). _A whole sentence._',
    'p{em{two words}, (em{one}). em{A whole sentence.}}',
  ],
])('reads %j as Markdown', (text, outline) => expect(read(text)).toBe(outline));

it.each([
  'one\ntwo  \n    three',
  '    indented',
  'snake_case_name, _private and __init__.py',
  'a * b * c, 2*3*4, COUNT(*), SUM(*) and char *p, *q',
  '*.ts, foo.* and src/**/*.ts or **/dist/**',
  '<div class="a">&amp; &#64;</div> <img src=x onerror=alert(1)>',
  '#1 and\n# a remark\n---\nTitle\n===',
  String.raw`C:\Users\_lan_\*.txt \\server\share\.git ¯\_(ツ)_/¯ \[a\]`,
  '>= 5\n>>> 1\n>_<',
  '~5 to ~10\n~~~\nnext',
  '+1\n-1',
  'rename _id to id_',
  'rename _user_id to id_',
  'int *p = a; int b*;',
  `grep "*foo*" LIKE '_abc_' or '%_abc_%'`,
  'ls *test*.js --name=*foo*',
  'items[0](x) [a](javascript:alert(1)) [b](/v1/members) [c]: https',
  'a | b\n--|--\n1 | 2',
  'first_last_@example.com, _a_b@example.com and @out_side_@example.com',
  `${'> '.repeat(200)}deep`,
])('leaves %j as it was typed', (text) => expect(read(text)).toBe(`p{${text}}`));

it.each([
  ['', 'https://example.com/a', '。次に確認'],
  ['（', 'https://example.com/a', '）'],
  ['', 'https://example.com/a', 'を確認'],
  ['', 'https://example.com/wiki/東京の駅', ''],
  ['', 'https://x.test/q?ids[]', ''],
  ['[', 'https://x.test/a[0]', '].'],
  ['(', 'https://x.test/?g=(a:(b))', ')'],
])('links %s%s%s alike in comments and in other text', (before, address, after) => {
  const text = before + address + after;
  expect(read(text)).toBe(`p{${before}link=${address}{${address}}${after}}`);
  expect(linksIn(text)).toEqual([{ text: address, index: before.length }]);
});

it('gives an excerpt without marks, in which a quote and struck words are still that', () => {
  const nodes = parseComment('> Price?\n**Now** ~~20~~ `25`, see [this](https://a.test)\n- a');
  expect(plainTextOfComment(nodes)).toBe('“Price?”\nNow ~~20~~ 25, see this\n- a');
});

it('never drops a word', () => {
  const marks = ['*', '**', '_', '~~', '`', '```', '\n', '\n\n', ' ', '    ', '> ', '- ', '1. '];
  const piece = fc.constantFrom(...marks, '[', ']', '(', ')', '\\', '@', 'http://', 'word', 'word');
  const countIn = (text) => text.split('word').length;
  const keepsWords = (pieces) => {
    const text = pieces.join('');
    expect(countIn(JSON.stringify(parseComment(text)))).toBeGreaterThanOrEqual(countIn(text));
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), keepsWords), {
    seed: 29,
    numRuns: 2000,
  });
});
