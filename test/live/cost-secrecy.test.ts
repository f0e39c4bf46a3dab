import readSheets from 'read-excel-file/node';
import { mondayOf, shiftWeek } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addPerson, addStaffedProject, WEEK } from '../support/factories';
import { bill, COST_RATES, costing, setBilling, setCost, STATEMENTS, work } from '../support/hours';
import { allocate } from '../support/planning';
import { useStudio } from '../support/studio';
import { addTeam, edit, remove } from '../support/work';
import { crawl, everyRead, leaksIn, openTabs } from './crawl';

// It makes thousands of requests.
jest.setTimeout(240_000);

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });

const [FIRST, CORRECTED, DELETED, BILLED] = [451_237, 463_319, 478_861, 1_000_000];
const HOURS = 7;

/** As JSON has it, and as each language writes it. */
const spellingsOf = (amount: number) =>
  ['', ',', '.'].map((mark) => amount.toLocaleString('en').replaceAll(',', mark));

it('gives a cost rate, a cost or a margin to nobody but execs and the Accountant, by any door', async () => {
  const team = await addTeam(studio.admin);
  const { lead, client } = team;
  const [accountant, hr] = await Promise.all(
    ['ACCOUNTANT', 'HR'].map((roleCode) => addPerson(studio.admin, { roleCode })),
  );
  // Theirs is the rate, and they read the activity log.
  const admin = await addPerson(studio.admin, { permissions: ['Member', 'Admin'] });
  await studio.addWorker();
  const project = await addStaffedProject(team, { client_sees_credits: true, total_credits: 10 });
  const outsiders = [admin, hr, lead, client];
  const tabs = await Promise.all(outsiders.map((person) => openTabs(person, [project])));

  const key = { 'Idempotency-Key': 'shared' };
  const rate = await dataOf(costing(accountant, admin, FIRST).set(key));
  await edit(accountant, COST_RATES, rate, { rate: CORRECTED });
  await remove(accountant, COST_RATES, await setCost(accountant, admin, DELETED, WEEK));
  await setBilling(lead, project, { rate: BILLED });
  await work(lead, admin, project, { [WEEK]: HOURS });
  await allocate(
    lead,
    project,
    admin,
    shiftWeek(mondayOf(new Date().toISOString().slice(0, 10)), 2),
    HOURS,
  );
  const statement = await bill(accountant, project, WEEK);
  await studio.settled();

  const cost = HOURS * CORRECTED;
  const secrets = [FIRST, CORRECTED, DELETED, cost, HOURS * BILLED - cost].flatMap(spellingsOf);
  const months = 'start_month=2026-12&end_month=2026-12';
  const paths = [
    ...(await everyRead(studio)),
    `/v1/utilisation?${months}`,
    `${COST_RATES}/preview?member_id=${admin.id}&effective_from=${WEEK}&rate=1`,
  ];
  const workbooksOf = (person) =>
    Promise.all(
      ['/v1/activity-logs/export', `${STATEMENTS}/${statement.id}/export`].map(async (path) => {
        const { status, body } = await person.get(path).responseType('blob');
        return { path, text: status === 200 ? JSON.stringify(await readSheets(body)) : '' };
      }),
    );

  for (const [index, person] of outsiders.entries()) {
    const answers = await crawl(person, paths);
    expect(answers.filter(({ status }) => status >= 500 || status === 401)).toEqual([]);
    await tabs[index].board.watch({ project_id: crypto.randomUUID() });
    const heard = tabs[index].heard().map((packet) => ({ text: JSON.stringify(packet) }));
    const replayed = await costing(person, admin, 1).set(key).expect(403);
    expect(
      leaksIn(
        [...answers, ...heard, replayed, ...(await workbooksOf(person))],
        [...secrets, '"margin_percent":5'],
      ),
    ).toEqual([]);
  }
  const queued = await studio.sql('SELECT to_jsonb(n)::text AS text FROM notifications n');
  expect(leaksIn(queued, secrets)).toEqual([]);

  // The same means find them for an exec, so they would find a leak.
  const allowed = await crawl(
    studio.admin,
    paths.filter((path) => /activity-logs\?|margin/.test(path)),
  );
  expect(leaksIn(allowed, [FIRST, DELETED, cost, '"margin_percent":5'].map(String))).toHaveLength(
    4,
  );
  expect(leaksIn(await workbooksOf(studio.admin), spellingsOf(DELETED))).toHaveLength(1);
  const lines = await dataOf(admin.get('/v1/activity-logs', { kind: 'cost-rate' }));
  expect(lines).toMatchObject(Array(4).fill({ is_hidden: true, changes: [] }));
});
