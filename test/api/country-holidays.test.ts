import { dataOf } from '../support/caller';
import { useOffice } from '../support/office';
import { HOLIDAYS } from '../support/requests';

const { people } = useOffice();
const ask = (country, year) => people.hr.get(`${HOLIDAYS}/of-country`, { country, year });
const datesOf = async (country, year) =>
  (await dataOf(ask(country, year))).items.map(({ date }) => date);

test('lists each day of Tết once and no mere observance, and stores nothing until HR adds them', async () => {
  const { items, countries } = await dataOf(ask('vn', 2026));
  const dates = items.map(({ date }) => date);
  expect(dates.filter((date) => date.startsWith('2026-02'))).toEqual(
    [16, 17, 18, 19, 20].map((day) => `2026-02-${day}`),
  );
  expect(items).toContainEqual({ date: '2026-09-02', name: 'National Day' });
  expect(dates).not.toContain('2026-10-20');
  expect(countries).toContainEqual({ code: 'VN', name: 'Vietnam' });
  expect(await dataOf(people.hr.get(HOLIDAYS))).toEqual([]);

  await dataOf(people.hr.post(`${HOLIDAYS}/bulk-create`, { items }));
  expect(await dataOf(people.hr.get(HOLIDAYS))).toMatchObject(items);
});

test('leaves out an afternoon off, and the eve on which a holiday starts', async () => {
  expect((await datesOf('IS', 2027)).slice(-2)).toEqual(['2027-12-25', '2027-12-26']);
  const israel = await datesOf('IL', 2027);
  expect(israel).toContain('2027-10-11');
  expect(israel).not.toContain('2027-10-10');
});

test('answers for the first and last year in lunar calendars too', async () => {
  for (const country of ['VN', 'AE', 'IL', 'IR'])
    for (const year of [2000, 2199])
      for (const date of await datesOf(country, year)) expect(date.slice(0, 4)).toBe(`${year}`);
});

test.each([
  ['XX', 2027, 'country'],
  ['Vietnam', 2027, 'country'],
  ['VN', 1999, 'year'],
])('refuses %s in %d, naming the %s', async (country, year, field) => {
  const { status, body } = await ask(country, year);
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});
