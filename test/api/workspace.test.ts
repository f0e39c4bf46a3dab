import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  NEXT_WEEK,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { addBug, addTeam, idsOf, remove } from '../support/work';

const studio = useStudio();
let lead, member, freelancer, client, shop, secret;

beforeAll(async () => {
  const team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
  shop = await addStaffedProject(team, { name: 'Shop' });
  secret = await addProject(lead, {
    name: 'Secret',
    visibility: 'PRIVATE',
    member_ids: [member.id],
  });
  await editProject(lead, await addStaffedProject(team, { name: 'Archive' }), { status: 'CLOSE' });

  const mine = { member_id: member.id, estimate_hour: 2 };
  const goal = await addGoal(lead, shop);
  await addSubtask(lead, await addTask(lead, goal, mine));
  await addTask(lead, goal, { ...mine, status: 'COMPLETED' });
  await addTask(lead, goal, { ...mine, status: 'BACKLOG' });
  await addTask(lead, goal, { member_id: freelancer.id });
  await remove(lead, TASKS, await addTask(lead, goal, mine));
  await addTask(lead, await addGoal(lead, shop, { week_time_id: NEXT_WEEK }), mine);
  for (const fields of [mine, { ...mine, status: 'RESOLVED' }, {}])
    await addBug(lead, shop, fields);
});

const workspace = (by, query = {}) => dataOf(by.get('/v1/projects/workspace', query));
const inShop = async (by, query) => (await workspace(by, query)).find(({ id }) => id === shop.id);
const workedOn = async (by, query = {}) =>
  namesOf(await dataOf(by.get('/v1/projects/work-on-projects', query)));

it("counts a member's own planned work, by week or by days", async () => {
  expect(await inShop(member, { week_time_id: WEEK })).toMatchObject({
    total_tasks: 2,
    completed_tasks: 1,
    estimate_hour: 4,
    open_bugs: 1,
  });
  expect((await inShop(member, {})).total_tasks).toBe(3);
  expect(
    (await inShop(member, { start_date: '2026-12-30', end_date: '2026-12-31' })).total_tasks,
  ).toBe(1);
  await member.get('/v1/projects/workspace', { start_date: NEXT_WEEK, end_date: WEEK }).expect(400);
});

it("counts everyone's work where the member leads or manages", async () => {
  for (const member_type of ['LEAD', 'MANAGER']) {
    expect(await inShop(lead, { member_type, week_time_id: WEEK })).toMatchObject({
      total_tasks: 3,
      open_bugs: 2,
    });
    expect(await workspace(member, { member_type })).toEqual([]);
  }
  expect(namesOf(await workspace(lead, { statuses: 'CLOSE' }))).toEqual(['Archive']);
});

it('lists the open projects that someone works in', async () => {
  expect(await workedOn(member)).toEqual(['Secret', 'Shop']);
  expect(await workedOn(studio.admin)).toEqual(['Secret', 'Shop']);
  expect(await workedOn(client)).toEqual([]);
});

it("shows another member's work only where the viewer may see it", async () => {
  const theirs = { member_id: member.id };
  expect(await workedOn(freelancer, theirs)).toEqual(['Shop']);
  expect(idsOf(await workspace(lead, theirs))).toContain(secret.id);
  expect(idsOf(await workspace(freelancer, theirs))).not.toContain(secret.id);
});
