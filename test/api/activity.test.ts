import { readSheet } from 'read-excel-file/node';
import { dataOf, PASSWORD } from '../support/caller';
import { addGoal, addProject, addTask, editTask, paragraphs } from '../support/factories';
import { useOffice } from '../support/office';
import { addPayment, ask, BANK, MEMBERS, overtime, PAYMENTS } from '../support/requests';
import { edit, idsOf } from '../support/work';

const LOG = '/v1/activity-logs';
const { studio, people } = useOffice({ admin: { name: 'Ada', permissions: ['Member', 'Admin'] } });
beforeAll(() => studio.addWorker());

async function linesFor(reader, filter) {
  await studio.settled();
  return dataOf(reader.get(LOG, { limit: 1000, ...filter }));
}
const sentenceOf = ({ invoker, deed, entity_name }) =>
  `${invoker.name} ${deed} ${entity_name}`.trim();

it('says who did what, with before and after in words, and filters it', async () => {
  const { admin, member } = people;
  const project = await addProject(admin, { name: 'Shop', member_ids: [member.id] });
  const task = await addTask(admin, await addGoal(admin, project), { name: '=2+3' });
  studio.setClock('2026-03-03T00:30+07:00');
  await editTask(member, task, {
    priority: '40URGENT',
    deadline: '2026-12-24',
    member_ids: [member.id],
    description: paragraphs('A <b>bold</b> &amp; plan'),
  });

  const lines = await linesFor(admin, { project_id: project.id });
  expect(lines.map(sentenceOf)).toEqual([
    'Minh updated the task =2+3',
    'Ada created the task =2+3',
    'Ada created the goal Goal',
    'Ada created the project Shop',
  ]);
  expect(lines[0].changes).toEqual([
    { label: 'Assignees', before: '', after: 'Minh' },
    { label: 'Deadline', before: '', after: '24/12/2026' },
    { label: 'Description', before: '', after: 'A bold & plan' },
    { label: 'Priority', before: 'Medium', after: 'Urgent' },
  ]);
  expect(JSON.stringify(lines.map(({ changes }) => changes))).not.toMatch(
    /[\da-f]{8}-|[A-Z]_[A-Z]|Unknown/,
  );

  const matching = async (filter) =>
    idsOf(await linesFor(admin, { project_id: project.id, ...filter }));
  const ids = idsOf(lines);
  expect(await matching({ member_id: member.id })).toEqual(ids.slice(0, 1));
  expect(await matching({ kind: 'goal' })).toEqual([ids[2]]);
  expect(await matching({ entity_id: task.id })).toEqual(ids.slice(0, 2));
  expect(await matching({ start_date: '2026-03-03' })).toEqual(ids.slice(0, 1));
  expect(await matching({ end_date: '2026-03-02' })).toEqual(ids.slice(1));
  await admin.get(LOG, { start_date: '2026-03-03', end_date: '2026-03-02' }).expect(400);

  const { body } = await admin.get(`${LOG}/export`, { entity_id: task.id }).responseType('blob');
  const [, latest, ...earlier] = await readSheet(body);
  expect(latest.slice(0, 7)).toEqual([
    '2026-03-03 00:30',
    'Minh',
    'updated the task',
    '=2+3',
    'task',
    'Shop',
    'Priority: Medium',
  ]);
  expect(earlier).toHaveLength(1);
  expect((await linesFor(admin, { kind: 'export' })).map(sentenceOf)).toEqual([
    'Ada exported activities',
  ]);
});

it("keeps others' requests from an admin who does not decide them, and secrets from everyone", async () => {
  const { admin, ceo, member } = people;
  const payment = await addPayment(member, { title: 'Taxi to the clinic' });
  await edit(ceo, PAYMENTS, payment, { status: 'REJECTED', rejected_reason: 'Private trip' });
  await ask(member, { ...overtime('2026-03-04'), ot_hours: 7.5, note: 'A private note' });
  await edit(member, MEMBERS, member, { payment_information: BANK });
  await addPayment(admin, { title: 'My own' });

  const everythingFor = async (reader) => {
    const lines = await linesFor(reader, {});
    const { body } = await reader.get(`${LOG}/export`).responseType('blob');
    return JSON.stringify([lines.map(({ created_at: _, ...line }) => line), await readSheet(body)]);
  };
  const [forAdmin, forCeo] = [await everythingFor(admin), await everythingFor(ceo)];
  for (const text of ['Taxi to the clinic', 'Private trip', '7.5h']) {
    expect(forCeo).toContain(text);
    expect(forAdmin).not.toContain(text);
  }
  expect(forAdmin).toContain("decided someone's payment request");
  expect(forAdmin).toContain('My own');
  for (const secret of [BANK.account_number, 'A private note', PASSWORD, 'token='])
    expect(forCeo).not.toContain(secret);
});

it('stops counting far ahead, and refuses an export past its limit', async () => {
  const { admin } = people;
  await studio.sql(`INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, created_at)
    SELECT gen_random_uuid(), -n, 'holiday.created', 'holiday', gen_random_uuid(), 'Day', '2020-01-01'
    FROM generate_series(1, 20001) n`);
  const pageAt = async (offset) => (await admin.get(LOG, { kind: 'holiday', offset })).body;
  expect(await pageAt(0)).toMatchObject({ total: 5000, is_total_exact: false });
  expect(await pageAt(20_000)).toMatchObject({ total: 20_001, is_total_exact: true, data: [{}] });
  expect((await admin.get(`${LOG}/export`).expect(400)).body.message).toMatch(
    /at most 20,000 lines/,
  );
});
