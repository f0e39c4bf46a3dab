import { textOf, verbOf } from '../../server/contract/message-text';
import { defineMessages } from '../../server/contract/messages';

const MESSAGES = defineMessages('example', {
  plain: "Nobody's here",
  counted: '{name} has {count, plural, one {# task} other {# tasks}}',
  notice: '{actor} changed the {fields} of {record}',
});

it('keeps a message as its code and parameters until it is shown', () => {
  const stored = JSON.parse(JSON.stringify(MESSAGES.counted({ name: 'An', count: 1200 })));
  expect(stored).toEqual({ code: 'example.counted', params: { name: 'An', count: 1200 } });
  expect(textOf(stored)).toBe('An has 1,200 tasks');
  expect(textOf(MESSAGES.plain)).toBe("Nobody's here");
});

it.each(['\\u0041 \\x41', '{count} #', "'{name}'", '$& $1', '%__lingui_octothorpe__%'])(
  "leaves someone's text %s alone",
  (name) => {
    expect(textOf(MESSAGES.counted({ name, count: 1 }))).toBe(`${name} has 1 task`);
  },
);

it('fills in a notice, and joins its lists', () => {
  const notice = MESSAGES.notice({ fields: ['name', MESSAGES.plain, 'status'] });
  expect(verbOf(notice)).toBe("changed the name, Nobody's here and status of");
  expect(textOf(notice, { actor: 'An', record: 'Login' })).toMatch(/^An changed the .* of Login$/);
});

it('refuses two meanings for one code', () => {
  expect(() => defineMessages('example', { plain: 'Something else' })).toThrow(
    'example.plain is defined twice',
  );
});
