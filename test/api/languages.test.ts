import fc from 'fast-check';
import { compareNames } from '../../server/contract/text';
import { dataOf, namesOf } from '../support/caller';
import {
  addCast,
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addTask,
  PROJECTS,
  TASKS,
} from '../support/factories';
import { addToken, withToken } from '../support/integrations';
import { listenAs } from '../support/listener';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { NOTIFICATIONS } from '../support/work';

const LOCALE = '/v1/members/me/locale';

const studio = useStudio();
let cast;
beforeAll(async () => {
  cast = await addCast(studio.admin);
  await studio.addWorker();
});

describe('an error', () => {
  const refusal = async (caller, language?) => {
    const call = caller.post(PROJECTS, { name: 'x'.repeat(1000) });
    return (await (language ? call.set('Accept-Language', language) : call)).body;
  };

  it('changes only its words for Accept-Language', async () => {
    const [english, vietnamese] = [await refusal(cast.lead), await refusal(cast.lead, 'vi')];
    expect(english.message).toMatch(/^Name must be at most \d+ characters$/);
    expect(vietnamese.message).toMatch(/^Tên .* ký tự$/);
    expect(vietnamese.errors.name).toBe(vietnamese.message);
    expect(vietnamese).toMatchObject({ code: english.code, params: english.params });
  });

  it.each([
    ['vi-VN,vi;q=0.9,en;q=0.8', /^Tên/],
    ['fr, vi;q=0.5', /^Tên/],
    ['vi;q=0.2, en-US', /^Name/],
    ['vi;q=0', /^Name/],
    ['*', /^Name/],
    [';;=,', /^Name/],
  ])('follows %s', async (header, expected) => {
    expect((await refusal(cast.lead, header)).message).toMatch(expected);
  });

  it('is English without the header, even for a member who chose Vietnamese', async () => {
    const admin = await addPerson(studio.admin, { permissions: ['Member', 'Admin'] });
    await dataOf(admin.put(LOCALE, { language: 'vi' }));
    expect((await refusal(admin)).message).toMatch(/^Name/);
  });

  it('is Vietnamese for a visitor too', async () => {
    const { body } = await studio.visitor.get(TASKS).set('Accept-Language', 'vi').expect(401);
    expect(body).toMatchObject({ code: 'request.notSignedIn' });
    expect(body.message).toMatch(/đăng nhập/i);
  });
});

describe("a member's locale", () => {
  it('is theirs alone to see, and can go back to the browser', async () => {
    const member = await addPerson(studio.admin);
    await dataOf(member.put(LOCALE, { language: 'vi', date_style: 'MONTH_NAMES' }));
    const { locale } = await dataOf(member.put(LOCALE, { language: null, browser_locale: 'vi' }));
    expect(locale).toEqual({ language: null, date_style: 'MONTH_NAMES', browser_locale: 'vi' });
    expect((await dataOf(studio.admin.get(`/v1/members/${member.id}`))).locale).toBeNull();
  });

  it.each([{ language: 'fr' }, { date_style: 'US' }, { browser_locale: 'not a tag' }])(
    'refuses %j',
    async (fields) => {
      const { body } = await cast.member.put(LOCALE, fields).expect(400);
      expect(Object.keys(body.errors)).toEqual(Object.keys(fields));
    },
  );
});

it("gives a notification in its reader's language, whoever caused it", async () => {
  const { lead, member, freelancer } = cast;
  const goal = await addGoal(lead, await addStaffedProject(cast));
  await dataOf(member.put(LOCALE, { browser_locale: 'vi-VN' }));
  await studio.settled();
  const listener = await listenAs(member);
  const fields = { name: 'Cart', member_ids: [member.id, freelancer.id] };
  const vietnameseLead = { post: (...call) => lead.post(...call).set('Accept-Language', 'vi') };
  await addTask(vietnameseLead, goal, fields);
  await studio.settled();

  const latest = async (call) => (await dataOf(call))[0].content;
  expect(await latest(freelancer.get(NOTIFICATIONS))).toMatch(/assigned you to .*Cart$/);
  const vietnamese = await latest(member.get(NOTIFICATIONS).set('Accept-Language', 'vi'));
  expect(vietnamese).toMatch(/đã giao .*Cart$/);
  await until(() =>
    expect(listener.records('notification')).toMatchObject([{ data: { content: vietnamese } }]),
  );

  // Without the header it is English until they choose, and for their API tokens even then.
  expect(await latest(member.get(NOTIFICATIONS))).toMatch(/assigned you to/);
  await dataOf(member.put(LOCALE, { language: 'vi' }));
  expect(await latest(member.get(NOTIFICATIONS))).toBe(vietnamese);
  const script = withToken(member, await addToken(member));
  expect(await latest(script.get(NOTIFICATIONS))).toMatch(/assigned you to/);
});

describe('names', () => {
  const DICTIONARY = ['an', 'Ánh', 'Ăn', 'Ân', 'Dũng', 'Duy', 'Đạt', 'Đức', 'Uyên', 'Ưng'];
  const inDatabaseOrder = async (names) =>
    namesOf(
      await studio.sql('SELECT name FROM unnest($1::text[]) name ORDER BY name_order(name)', [
        names,
      ]),
    );

  it('are listed as in a Vietnamese dictionary', async () => {
    for (const name of DICTIONARY.toReversed()) {
      await addPerson(studio.admin, { name: `Zz ${name}` });
      await addProject(studio.admin, { name: `Zz ${name}` });
    }
    for (const path of ['/v1/members/options', '/v1/members/employees']) {
      const members = await dataOf(studio.admin.get(path, { name: 'Zz' }));
      expect(namesOf(members)).toEqual(DICTIONARY.map((name) => `Zz ${name}`));
    }
    const projects = await dataOf(
      studio.admin.get(PROJECTS, { name: 'Zz', sort_by: 'name', sort_name: 'ASC' }),
    );
    expect(namesOf(projects)).toEqual(DICTIONARY.map((name) => `Zz ${name}`));
  });

  const sample = (letters: string) =>
    fc.sample(fc.string({ unit: fc.constantFrom(...letters), maxLength: 4 }), {
      numRuns: 2000,
      seed: 1,
    });

  it("sort as ICU's Vietnamese does", () => {
    const names = [...new Set(sample('aàảãáạăặâậdđeêệnoôơợuưựy '))];
    const byIcu = names.toSorted(new Intl.Collator('vi').compare);
    expect(names.toSorted(compareNames)).toEqual(byIcu);
  });

  it('sort alike in the database and in live lists', async () => {
    const names = sample('aAàẢãáẠăÂậdDđĐưƯüÉñßЖж中 -1~{');
    const sorted = await inDatabaseOrder(names);
    expect(sorted).toHaveLength(names.length);
    // The sort is stable, so names that tie stay as the database left them.
    expect(sorted.toSorted(compareNames)).toEqual(sorted);
  });
});
