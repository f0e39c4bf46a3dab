import { addressedIn, splitMentions, withMentionsAsNames } from '../../server/contract/comments';

const qa = { id: '1', name: 'Lan', email: 'qa.lead@example.com' };
const dev = { id: '2', name: 'Lan Anh', email: 'dev@example.com' };
const people = [qa, dev];

it.each([
  ['Ask @qa.lead@example.com, or write to dev@example.com.', [qa]],
  ['(@DEV@Example.com).', [dev]],
  ['Done, @dev@example.com.', [dev]],
  ['@qa.lead@example.com\n@dev@example.com @dev@example.com', [qa, dev]],
  ['@dev@example.com.vn @dev@example.community', []],
  ['me@dev@example.com https://example.com/@dev@example.com', []],
  ['@Lan @ @@', []],
])('finds who is addressed in %j', (text, expected) => {
  expect(addressedIn(text, people)).toEqual(expected);
});

it('prefers the longest name, and keeps the text around it', () => {
  expect(splitMentions('Hi @Lan Anh and @Lan, not @Lanh', people)).toEqual([
    'Hi ',
    dev,
    ' and ',
    qa,
    ', not @Lanh',
  ]);
});

it('spells addresses as names', () => {
  expect(withMentionsAsNames('İ @QA.lead@example.com!', people)).toBe('İ @Lan!');
});
