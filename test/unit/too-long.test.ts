import { excessOf, excessOfLines, tooLongErrors } from '@/lib/forms/too-long';
import { cleanText } from '../../server/platform/input/clean-input';
import { textRule } from '../../server/platform/http/fields/rules';

it.each([false, true])(
  'finds too long just what the server refuses (multiline: %s)',
  (multiline) => {
    const rule = textRule({ max: 4, multiline });
    const texts = [
      '😀😀😀😀',
      '😀😀😀😀a',
      'Vie\u0323\u0302t',
      '  abcd\n',
      'a\t\t\tbc',
      '👨‍👩‍👧',
      'abcde',
    ];
    for (const text of texts) {
      const refusal = rule.problem(rule.parse(cleanText(text, 'name')), 'Name');
      expect([text, !!excessOf(text, 4, multiline)]).toEqual([text, !!refusal]);
    }
  },
);

it('says by how much, and in which lines', () => {
  expect(excessOf('😀'.repeat(151), 150)).toBe('1 character too long (at most 150)');
  const lines = ['ab', ...Array(5).fill('abcd')].map((name, index) => ({
    number: index + 1,
    name,
  }));
  expect(excessOfLines(lines, 2)).toEqual([
    ...[2, 3, 4].map((line) => `Line ${line}, “abcd”, is 2 characters too long (at most 2)`),
    '2 more lines are too long',
  ]);
});

it('holds up only the form that the marked box belongs to', () => {
  const box = { value: 'long' };
  Object.assign(globalThis, { document: { querySelectorAll: () => [box] } });
  expect(tooLongErrors({ name: 'long' }, new WeakSet([box]))).toHaveProperty('name');
  expect(tooLongErrors({ note: 'long' }, new WeakSet())).toEqual({});
  Reflect.deleteProperty(globalThis, 'document');
});
