import { namesakeHints, splitName } from '../../client/src/lib/names';
import { bestMatches } from '../../server/contract/word-matching';

test.each([
  ['Nguyễn Văn Minh', 'Minh'],
  ['Tôn Nữ Thị Hoàng', 'Hoàng'],
  ['Nguyễn Thị Lê', 'Lê'],
  ['Chi Lê', 'Chi'],
  ['Chi Lê'.normalize('NFD'), 'Chi'],
  ['Nguyễn Văn Minh (QC team)', 'Minh (QC team)'],
  ['Nguyễn Văn Minh 2', 'Minh 2'],
  ['Trần Thị Lan B', 'Lan B'],
  ['Minh', 'Minh'],
  ['Lê', 'Lê'],
])('the given name in %s is %s, and no word is lost', (name, expected) => {
  const { before, given, after } = splitName(name);
  expect(given).toBe(expected);
  expect(before + given + after).toBe(name);
});

test('only namesakes get a hint: their address, or else a number', () => {
  const people = [
    { id: 'b', name: 'Lê Thúy', email: 'thuy@test.example' },
    { id: 'a', name: 'LÊ THÙY', email: null },
    { id: 'b', name: 'Lê Thúy' },
    { id: 'c', name: 'Lê Minh', email: 'minh@test.example' },
    { id: 'c', name: 'Lê Minh' },
  ];
  const expected = { a: '1 of 2', b: 'thuy@test.example' };
  expect(Object.fromEntries(namesakeHints(people))).toEqual(expected);
  expect(Object.fromEntries(namesakeHints(people.reverse()))).toEqual(expected);
});

test('a picker offers a whole name first, then its start, then any part', () => {
  const names = ['Nguyễn Thanh', 'Lê Ánh', 'Trần Văn An', 'Võ Uyên'];
  expect(bestMatches(names, String, 'uyen')).toEqual(['Võ Uyên', 'Nguyễn Thanh']);
  expect(bestMatches(names, String, 'An')).toEqual(['Trần Văn An', 'Lê Ánh', 'Nguyễn Thanh']);
  expect(bestMatches(names, String, '')).toEqual(names);
});
