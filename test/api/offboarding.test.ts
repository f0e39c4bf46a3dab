import { dataOf } from '../support/caller';
import {
  addCast,
  addGoal,
  addPerson,
  addProject,
  addSubtask,
  addTask,
  editProject,
  PROJECTS,
  TASKS,
} from '../support/factories';
import { grant, MEMBERS, overtime, TEAMS, TIME, unusedDay } from '../support/requests';
import { useStudio } from '../support/studio';
import { addBug, edit, NOTIFICATIONS, read, refusalOf, remove } from '../support/work';

const studio = useStudio();
let admin, cast;

beforeAll(async () => {
  await studio.addWorker();
  admin = studio.admin;
  cast = await addCast(admin);
});

const offboard = (leaver, body) => admin.post(`${MEMBERS}/${leaver.id}/offboard`, body);
const holdingsOf = async ({ id }) =>
  Object.fromEntries(
    (await dataOf(admin.get(`${MEMBERS}/${id}/holdings`))).map(({ noun, count }) => [noun, count]),
  );

it('hands over what is open, drops what is to come, and leaves history', async () => {
  const leaver = await addPerson(admin, { name: 'Leaver', level: 'Lead' });
  const heir = await addPerson(admin, { name: 'Heir' });
  const mine = { member_ids: [leaver.id] };
  const led = await addProject(leaver, { member_ids: [cast.member.id] });
  const joined = await addProject(admin, { ...mine, visibility: 'PRIVATE' });
  const closed = await addProject(admin, mine);
  const goal = await addGoal(admin, led);
  const shared = await addTask(admin, goal, { member_ids: [leaver.id, cast.member.id] });
  const subtask = await addSubtask(admin, shared);
  const done = await addTask(admin, goal, { ...mine, status: 'COMPLETED' });
  const frozen = await addTask(admin, await addGoal(admin, closed), mine);
  await editProject(admin, closed, { status: 'CLOSE' });
  const bug = await addBug(admin, joined, { member_id: leaver.id });
  const team = await dataOf(admin.post(TEAMS, { name: 'Led', leader_id: leaver.id }));
  const [past, future] = await grant(cast.outsider, leaver, [
    overtime('2026-01-05'),
    overtime(unusedDay()),
  ]);

  const holdings = {
    'open task': 1,
    'open bug': 1,
    'lead role': 1,
    'team leadership': 1,
    'future time request': 1,
  };
  expect(await holdingsOf(leaver)).toEqual(holdings);
  await studio.settled();
  const before = await studio.fingerprint();
  expect(await refusalOf(offboard(leaver, { successor_id: cast.freelancer.id }), 400)).toMatch(
    /Freelancer, and cannot take over .*1 lead role/,
  );
  await offboard(leaver, { successor_id: leaver.id }).expect(400);
  expect(await studio.fingerprint()).toEqual(before);

  expect(await dataOf(offboard(leaver, { successor_id: heir.id }))).toMatchObject({
    status: 'Inactive',
    teams: [],
  });
  expect(await holdingsOf(leaver)).toEqual({});
  const assignees = await Promise.all(
    [shared, subtask, done, frozen].map(
      async (task) => (await read(admin, TASKS, task)).member_ids,
    ),
  );
  expect(assignees).toEqual([
    [heir.id, cast.member.id],
    [heir.id, cast.member.id],
    [leaver.id],
    [leaver.id],
  ]);
  expect(await read(admin, PROJECTS, led)).toMatchObject({ project_manager_id: heir.id });
  expect(await read(admin, PROJECTS, joined)).toMatchObject({ member_ids: [heir.id] });
  expect(await dataOf(heir.get(`/v1/bugs/${bug.id}`))).toMatchObject({ member_id: heir.id });
  expect((await dataOf(heir.get(`${MEMBERS}/me`))).led_team_ids).toEqual([team.id]);
  await admin.get(`${TIME}/${past.id}`).expect(200);
  await admin.get(`${TIME}/${future.id}`).expect(404);
  await studio.settled();
  expect(await dataOf(heir.get(NOTIFICATIONS))).toHaveLength(2);
});

it('leaves work unassigned without a successor', async () => {
  const leaver = await addPerson(admin, { level: 'Lead' });
  const project = await addProject(leaver);
  const task = await addTask(admin, await addGoal(admin, project), { member_ids: [leaver.id] });
  await remove(admin, MEMBERS, leaver);
  await dataOf(offboard(leaver, {}));
  expect(await read(admin, TASKS, task)).toMatchObject({ member_ids: [] });
  expect(await read(admin, PROJECTS, project)).toMatchObject({
    project_manager_id: null,
    member_ids: [],
  });
});

it("counts a leaver's parking up to their last day", async () => {
  const leaver = await addPerson(admin, { name: 'Driver' });
  await edit(admin, MEMBERS, leaver, { has_parking: true, effective_from: '2026-06-01' });
  studio.setClock('2026-06-03T05:00:00Z');
  await remove(admin, MEMBERS, leaver);
  const parkingIn = (start_date) =>
    dataOf(admin.get(`${TIME}/parking`, { start_date, name: 'Driver' }));
  expect(await parkingIn('2026-06-01')).toMatchObject([{ total: 3, amount: 15_000 }]);
  expect(await parkingIn('2026-07-01')).toEqual([]);
});
