import { refusal, useAgency } from '../support/agency';
import { dataOf } from '../support/caller';
import { addProject, editProject } from '../support/factories';
import { creditsOf, log, work } from '../support/hours';
import { allocate, ALLOCATIONS } from '../support/planning';
import { addRelease } from '../support/releases';
import { addMilestone } from '../support/work';

const { people, stage } = useAgency();
let accountant, lead, member, colleague, freelancer, client, project;
beforeEach(() => {
  ({ accountant, lead, member, colleague, freelancer, client } = people);
  ({ project } = stage);
});

const book = (person, fields = {}) =>
  lead.put(`${ALLOCATIONS}/range`, {
    member_id: person.id,
    project_id: project.id,
    start_date: '2026-03-09',
    end_date: '2026-06-07',
    hours: 24,
    ...fields,
  });
const planOf = async (by, range = {}) =>
  (
    await dataOf(by.get('/v1/projects/resource-management', { project_id: project.id, ...range }))
  )[0];

it('warns that three people at 24 h for 13 weeks need 117 credits', async () => {
  await editProject(lead, project, { total_credits: 100 });
  for (const person of [member, colleague]) await dataOf(book(person));
  const { allocations, credits } = await dataOf(book(freelancer));
  expect(allocations).toHaveLength(13);
  expect(credits).toMatchObject({
    used: 0,
    left: 100,
    outlook: { planned: 117, needed: 117, short: 17, runs_out_week: '2026-05-25' },
  });
  const plan = await planOf(lead, { start_date: '2026-03-02', end_date: '2026-08-30' });
  expect(plan.weeks.map(({ hours }) => hours)).toEqual([
    0,
    ...Array(13).fill(72),
    ...Array(12).fill(0),
  ]);
  expect([plan.credits_short, (await planOf(member)).credits_short]).toEqual([17, 0]);
  await dataOf(book(member, { hours: 0 }));
  expect((await creditsOf(accountant, project)).outlook).toMatchObject({
    planned: 78,
    short: 0,
    runs_out_week: null,
  });
});

it('keeps a tentative booking out of load and credits until it is firm', async () => {
  const range = { start_date: '2026-03-04', end_date: '2026-03-09' };
  const { allocations, credits } = await dataOf(book(member, { ...range, is_tentative: true }));
  expect(allocations).toMatchObject(
    Array(2).fill({ hours: 0, tentative_hours: 24, load_percent: 0, total_tentative_hours: 24 }),
  );
  expect(credits).toMatchObject({ used: 0, outlook: { planned: 0, tentative: 6 } });
  await allocate(lead, project, member, '2026-02-23', 8);
  expect(await dataOf(lead.post(`${ALLOCATIONS}/copy`, { week_time_id: '2026-03-02' }))).toBe(0);
  expect((await dataOf(book(member, range))).credits).toMatchObject({
    used: 4,
    outlook: { planned: 3, tentative: 0 },
  });
  await book(member, { end_date: '2026-03-08' }).expect(400);
  await book(member, { end_date: '2027-06-01' }).expect(400);
});

it('moves no earlier week when approved hours start to use the credits', async () => {
  const path = `/v1/projects/${project.id}/credits`;
  for (const week of ['2026-02-23', '2026-03-02']) await allocate(lead, project, member, week, 16);
  await work(lead, member, project, { '2026-02-23': 8 });
  expect(await dataOf(lead.put(path, { used_by: 'APPROVED' }))).toMatchObject({
    used: 2,
    outlook: { planned: 2 },
  });
  await log(member, project, '2026-03-03', 2, { is_billable: false });
  await work(lead, member, project, { '2026-03-02': 4 });
  expect(await creditsOf(lead, project)).toMatchObject({ used: 2.5, outlook: { planned: 0 } });
  const earlier = { used_by: 'APPROVED', effective_from: '2026-01-05' };
  expect(await dataOf(lead.get(`${path}/preview`, earlier))).toEqual({ before: 2.5, after: 1.5 });
  expect(await dataOf(lead.put(path, earlier))).toMatchObject({ used: 1.5, rules: [earlier] });
});

it('shows a Client the credits left, and nothing of the plan, once a lead allows it', async () => {
  await editProject(lead, project, { total_credits: 10 });
  await dataOf(book(member, { start_date: '2026-03-02' }));
  await client.get(`/v1/projects/${project.id}/credits`).expect(403);
  expect(await dataOf(client.get('/v1/projects/shared-credits'))).toEqual([]);
  await editProject(lead, project, { client_sees_credits: true });
  expect(await creditsOf(client, project)).toEqual({
    total: 10,
    used: 3,
    left: 7,
    weekly_hours: 0,
    runway_weeks: null,
    outlook: null,
    rules: [],
  });
  expect(await dataOf(client.get('/v1/projects/shared-credits'))).toMatchObject([
    { project: { name: 'Shop' }, left: 7 },
  ]);
});

it('draws a timeline of the projects that one sees, with the marks of its weeks', async () => {
  await addProject(lead, { visibility: 'PRIVATE' });
  await editProject(lead, project, { duration: 12 });
  await addMilestone(lead, project, { name: 'Beta', due_date: '2026-03-20' });
  await addMilestone(lead, project, { due_date: '2026-09-01' });
  await addRelease(lead, project, { name: '1.0', target_date: '2026-03-10' });
  expect(await dataOf(member.get('/v1/projects/timeline'))).toMatchObject([
    {
      start_date: '2026-01-05',
      end_date: '2026-03-29',
      marks: [
        { kind: 'release', name: '1.0' },
        { kind: 'milestone', name: 'Beta', is_done: false },
      ],
    },
  ]);
});

it('gives back no used credits by a tentative booking, and books no week for its Sunday alone', async () => {
  await allocate(lead, project, member, '2026-03-02', 8);
  expect(await refusal(book(member, { start_date: '2026-03-02', is_tentative: true }))).toBe(
    '409 plan.firmWeekBegun',
  );
  const { allocations } = await dataOf(
    book(member, { start_date: '2026-03-08', end_date: '2026-03-09' }),
  );
  expect(allocations).toMatchObject([{ week_time_id: '2026-03-09' }]);
});

it('sets no runway by a week that is only partly approved, and counts hours past the plan at once', async () => {
  await editProject(lead, project, { total_credits: 10 });
  await dataOf(lead.put(`/v1/projects/${project.id}/credits`, { used_by: 'APPROVED' }));
  await work(lead, member, project, { '2026-03-02': 4 });
  expect((await creditsOf(lead, project)).runway_weeks).toBeNull();
  await work(lead, member, project, { '2026-02-23': 16 });
  await allocate(lead, project, colleague, '2026-03-02', 8);
  await log(colleague, project, '2026-03-02', 20);
  expect(await creditsOf(lead, project)).toMatchObject({
    used: 2.5,
    weekly_hours: 16,
    outlook: { needed: 5 },
  });
});

it('sets no runway by a week that someone still owes, and previews a booking without storing it', async () => {
  await editProject(lead, project, { total_credits: 100 });
  await dataOf(lead.put(`/v1/projects/${project.id}/credits`, { used_by: 'APPROVED' }));
  await work(lead, member, project, { '2026-02-16': 16, '2026-02-23': 16 });
  await work(lead, colleague, project, { '2026-02-16': 16 });
  await allocate(lead, project, colleague, '2026-02-23', 16);
  await log(member, project, '2026-03-02', 8);
  const booking = {
    project_id: project.id,
    member_id: member.id,
    start_date: '2026-03-02',
    end_date: '2026-03-15',
    hours: 40,
  };
  const { credits } = await dataOf(lead.post(`${ALLOCATIONS}/range/preview`, booking));
  expect(credits.outlook.needed).toBe(18);
  expect(await creditsOf(lead, project)).toMatchObject({
    used: 6,
    weekly_hours: 32,
    outlook: { needed: 9 },
  });
});
