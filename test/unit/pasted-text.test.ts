import { richTextOf } from '@contract/rich-text';
import { blocksOfText } from '@/ui/rich-text/paste/text';
import { plainTextOf } from '../../server/platform/rich-text/plain-text';

it.each([
  'Steps:\n1. Open C:\\Users\\mai\\.config\\_old\n2. Open \\\\nas\\share\n3. Edit __init__.py',
  '@@ -1,2 +1,2 @@\n- timeout = 30\n+ timeout = 60',
  '+ cheap\n- slow\n- loud',
  '# build it\ncd `pwd`\nrm -rf dist/*.js lib/*.js',
  '# nightly\n* * * * * /bin/sync\n* * * * * /bin/true',
  '> shop@1.0.0 test\n> jest\nFAIL src/__tests__/cart.test.js\nExpected 2*3*4',
  'Limits\n> 100 users: call sales\n< 100 users: self serve',
  '# config\nsteps:\n- run: npm ci\n- run: npm test\nname: ci',
  'Error: no\n    at pay (cart.js:1)',
  'In `pwd`:\n/**\n * Adds\n * two\n */',
])('keeps every character of %j', (text) => {
  const shown = plainTextOf(richTextOf(blocksOfText(text)));
  expect(shown.replaceAll('\u00a0', ' ')).toBe(text.replace('`pwd`', 'pwd'));
});

it.each([
  ['## Plan\n\n- We ship on Friday,\n  unless it rains\n- **Then** rest', 'header list'],
  ['# Plan\n\n- Backend:\n\t- API', 'header list'],
  ['> Said\n\nSo?', 'quote paragraph'],
  ['Hi Mai,\n   Thanks for the file.', 'paragraph paragraph'],
  ['# build it\ncd app', 'paragraph paragraph'],
  ['if (a) {\n\tb();\n}', 'code'],
])('reads %j as %s', (text, types) => {
  expect(
    blocksOfText(text)
      .map(({ type }) => type)
      .join(' '),
  ).toBe(types);
});

it('keeps code that starts on the line of its backticks', () => {
  expect(blocksOfText('```const a = 1;\nfoo(a)```\nThoughts?')).toMatchObject([
    { data: { code: 'const a = 1;\nfoo(a)' } },
    { data: { text: 'Thoughts?' } },
  ]);
});
