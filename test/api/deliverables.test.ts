import { dataOf } from '../support/caller';
import {
  addGoal,
  addStaffedProject,
  addTask,
  editTask,
  GOALS,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { download, PDF, upload } from '../support/files';
import { useStudio } from '../support/studio';
import {
  addDeliverable,
  addTeam,
  DELIVERABLES,
  edit,
  read,
  refusalOf,
  remove,
  share,
} from '../support/work';

const studio = useStudio();
let team, lead, member, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, client } = team);
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const decide = (deliverable, fields) => client.put(`${DELIVERABLES}/${deliverable.id}`, fields);
const clientsList = () => dataOf(client.get(DELIVERABLES, { project_id: project.id }));

it('completes a deliverable task only with a value', async () => {
  const task = await addTask(lead, goal, { is_deliverable: true });
  for (const call of [
    member.put(`${TASKS}/${task.id}`, { status: 'COMPLETED' }),
    member.put(`${TASKS}/${task.id}`, { status: 'COMPLETED', deliverable: { value: ' ' } }),
    member.post(TASKS, taskFields(goal, { is_deliverable: true, status: 'COMPLETED' })),
  ]) {
    expect(await refusalOf(call)).toBe('Deliverable cannot be empty');
  }
  await member.post(TASKS, taskFields(goal, { deliverable: { value: 'Unasked' } })).expect(400);
});

it('tells a link, a file and text apart', async () => {
  const file = await upload(member, PDF, 'Report.pdf');
  expect(await addDeliverable(member, goal, file.url)).toMatchObject({ type: 'FILE', file });
  expect((await addDeliverable(member, goal, 'https://example.com/a')).type).toBe('LINK');
  expect((await addDeliverable(member, goal, 'javascript:alert(1)')).type).toBe('TEXT');
});

it('shows it and its file to the Client only while it is shared', async () => {
  const file = await upload(member);
  const deliverable = await addDeliverable(member, goal, file.url);
  const seen = async () => [
    (await clientsList()).length,
    (await readTask(client, deliverable.task)).deliverable.value,
    (await download(client, file)).status,
  ];
  expect(await seen()).toEqual([0, null, 404]);
  await share(lead, deliverable);
  expect(await seen()).toEqual([1, file.url, 200]);
  await edit(lead, DELIVERABLES, deliverable, { status: 'SUBMITTED' });
  expect(await seen()).toEqual([0, null, 404]);

  await share(lead, deliverable);
  await editTask(member, deliverable.task, { deliverable: { value: 'A second draft' } });
  expect(await seen()).toEqual([0, null, 404]);
});

it('is accepted once, and only as it was seen', async () => {
  const deliverable = await share(lead, await addDeliverable(member, goal));
  const { version } = deliverable;
  await decide(deliverable, { status: 'ACCEPTED', expected: { version: version - 1 } }).expect(409);
  const answers = await Promise.all(
    [1, 2].map(() => decide(deliverable, { status: 'ACCEPTED', expected: { version } })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await clientsList()).toMatchObject([
    { status: 'ACCEPTED', decided_by: { id: client.id } },
  ]);
});

it('reopens the task when changes are asked for, and can be handed in again', async () => {
  const deliverable = await share(lead, await addDeliverable(member, goal));
  await decide(deliverable, { status: 'CHANGES_REQUESTED' }).expect(400);
  await decide(deliverable, { status: 'CHANGES_REQUESTED', feedback: 'Darker' }).expect(200);
  expect(await readTask(member, deliverable.task)).toMatchObject({
    status: 'IN_PROGRESS',
    completed_at: null,
  });
  expect((await read(lead, GOALS, goal)).completed_tasks).toBe(0);

  await editTask(member, deliverable.task, { status: 'COMPLETED' });
  expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject({
    status: 'SUBMITTED',
    feedback: null,
  });
  await remove(lead, TASKS, deliverable.task);
  await lead.get(`${DELIVERABLES}/${deliverable.id}`).expect(404);
});
