import { renderToStaticMarkup } from 'react-dom/server';
import { createElement } from 'react';
import { tJsx } from '../../client/src/lib/t-jsx';
import { formatDay, formatInstant, formatMonth, formatWeekdays } from '../../server/contract/dates';
import { activeLocale, ENGLISH, localeOf } from '../../server/contract/locale';
import { t, textOf } from '../../server/contract/message-text';
import { asDay, asMoney, msg } from '../../server/contract/messages';
import { formatMoney, formatNumber } from '../../server/contract/numbers';
import { inLocale } from '../../server/platform/locale/in-locale';

const VIETNAMESE = { ...ENGLISH, language: 'vi' };

it.each([
  [{ browser_locale: 'vi-VN' }, {}, 'vi NUMERIC'],
  [{ browser_locale: 'vi-VN', language: 'en' }, {}, 'en NUMERIC'],
  [{ browser_locale: 'fr-FR' }, { studioLanguage: 'vi' }, 'en NUMERIC'],
  [{}, { studioLanguage: 'vi' }, 'vi NUMERIC'],
  [{ browser_locale: 'en-US' }, {}, 'en NUMERIC'],
  [{ browser_locale: 'en-US' }, { isClient: true }, 'en MONTH_NAMES'],
  [{ browser_locale: 'ja-JP' }, { isClient: true }, 'en MONTH_NAMES'],
  [{ browser_locale: 'en-GB' }, { isClient: true }, 'en NUMERIC'],
  [{ browser_locale: 'en-US', date_style: 'NUMERIC' }, { isClient: true }, 'en NUMERIC'],
])('%j, with %j, reads in %s', (choices, reader, expected) => {
  const { language, dateStyle } = localeOf(choices, reader);
  expect(`${language} ${dateStyle}`).toBe(expected);
});

it('writes numbers, money and dates as each locale does', () => {
  const all = () =>
    [
      formatNumber(1250.5),
      formatMoney(1_250_000),
      formatDay('2026-03-04'),
      formatMonth('2026-03'),
      formatWeekdays([1, 7]),
      formatInstant('2026-03-04T01:05:00Z', 'Asia/Ho_Chi_Minh'),
    ].join(' | ');
  expect(all()).toBe(
    '1,250.5 | 1,250,000đ | 04/03/2026 | March 2026 | Mon, Sun | 08:05 - 04/03/26',
  );
  expect(inLocale(VIETNAMESE, all)).toMatch(
    /^1\.250,5 \| 1\.250\.000đ \| 04\/03\/2026 \| tháng 3 năm 2026 \| Th(ứ)? 2, CN \| 08:05 - 04\/03\/26$/,
  );
  expect(inLocale({ ...ENGLISH, dateStyle: 'MONTH_NAMES' }, all)).toMatch(
    /4 Mar 2026 .* 08:05 - 4 Mar 2026$/,
  );
});

it("writes stored words' values in their reader's locale", () => {
  const words = msg('{hours} {year} {n, plural, one {# x} other {# xs}} {cost} {day} {list}', {
    hours: 7.5,
    year: 2026,
    n: 1200,
    cost: asMoney(5000),
    day: asDay('2026-03-04'),
    list: ['a', 'b', 'c'],
  });
  const stored = JSON.parse(JSON.stringify(words));
  expect(textOf(stored)).toBe('7.5 2026 1,200 xs 5,000đ 04/03/2026 a, b and c');
  expect(inLocale(VIETNAMESE, () => textOf(stored))).toBe(
    '7,5 2026 1.200 xs 5.000đ 04/03/2026 a, b và c',
  );
});

it('goes back to English after a failure in another locale', () => {
  expect(() => inLocale(VIETNAMESE, () => JSON.parse(''))).toThrow();
  expect(activeLocale().language).toBe('en');
});

it("keeps someone's text as it is, whatever it looks like", () => {
  const name = "C:\\x64 \\u0041 {name} # '{ <b>x</b> <icon/>";
  expect(t('Delete {name}?', { name })).toBe(`Delete ${name}?`);
  const sentence = tJsx('{icon} Delete <b>{name}</b>?', {
    name,
    icon: createElement('hr'),
    b: (text) => createElement('strong', null, text),
  });
  const escaped = renderToStaticMarkup(name);
  expect(renderToStaticMarkup(sentence)).toBe(`<hr/> Delete <strong>${escaped}</strong>?`);
});
