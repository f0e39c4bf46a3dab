import {
  mentionsIn,
  parseComment,
  plainTextOfComment,
} from '../../server/contract/comment-markdown';
import { peopleMeantBy, respellAddresses } from '../../server/contract/mentions';

const qa = { id: '1', name: 'Lan', email: 'qa.lead@example.com' };
const dev = { id: '2', name: 'Lan Anh', email: 'dev@example.com' };
const minh = { id: '3', name: 'Nguyễn Văn Minh', email: '_van_minh_@example.com' };
const [hung, otherHung] = ['Hùng', 'Hưng'].map((name) => ({ id: name, name, email: null }));
const [taro, sean] = ['田中太郎', 'Seán  O’Brien'].map((name) => ({ id: name, name, email: null }));
const people = [qa, dev, minh, hung, otherHung, taro, sean];

const meantIn = (text, ...choices) => [
  ...new Set(mentionsIn(text, people).flatMap((mention) => peopleMeantBy(mention, ...choices))),
];

it.each([
  ['Ask @qa.lead@example.com, or write to dev@example.com.', [qa]],
  ['(@DEV@Example.com).', [dev]],
  ['Done, @dev@example.com.', [dev]],
  ['@qa.lead@example.com\n@dev@example.com @dev@example.com', [qa, dev]],
  ['@dev@example.com.vn @dev@example.community', []],
  ['me@dev@example.com https://example.com/@dev@example.com', []],
  ['@ @@ a_@Lan', []],
  ['_@dev@example.com_ and **@_van_minh_@example.com**', [dev, minh]],
  ['@Nguyễn Văn Minh please', [minh]],
  ['@nguyen van minh.', [minh]],
  ['@Nguyễn Văn Minh'.normalize('NFD'), [minh]],
  ['@Nguyễn Văn', []],
  ['@dev@example.comさん、確認を@Lan님', [dev, qa]],
  ['@田中太郎さん', [taro]],
  ['@田中太郎様', [taro]],
  ["@Seán O'Brien's", [sean]],
  ['@Nguyễn  Văn\u00a0Minh', [minh]],
  ['@Nguyễn Văn\nMinh', []],
  ['@hưng', [otherHung]],
  ['@Hứng @Hung', []],
  ['`@Lan` and\n```\n@dev@example.com\n```', []],
  ['> @Lan\n- [@Lan Anh](https://example.com)', [qa, dev]],
])('finds who is mentioned in %j', (text, expected) => {
  expect(meantIn(text)).toEqual(expected);
});

it('tells namesakes apart by the first choice that has one of them', () => {
  expect(meantIn('@Hung', [qa.id], [hung.id])).toEqual([hung]);
  expect(meantIn('@Hung', [otherHung.id], [hung.id])).toEqual([otherHung]);
});

it('prefers the longest name, and keeps the text around it', () => {
  const text = 'Hi @lan anh and @lan, not @lanh';
  expect(plainTextOfComment(parseComment(text, people))).toBe('Hi @Lan Anh and @Lan, not @lanh');
});

it('spells addresses as names, whatever stands around them', () => {
  const names = new Map([[qa.email, qa.name]]);
  expect(respellAddresses('İ @QA.lead@example.com!', names)).toBe('İ @Lan!');
  expect(respellAddresses(`\`cc/@${qa.email}_x\` @${qa.email}.vn`, names)).toBe(
    `\`cc/@Lan_x\` @Lan.vn`,
  );
});
