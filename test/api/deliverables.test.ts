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
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const decide = (deliverable, fields) => client.put(`${DELIVERABLES}/${deliverable.id}`, fields);
const clientsList = () => dataOf(client.get(DELIVERABLES, { project_id: project.id }));

it('keeps the name given at hand-in from a Client until it is shared', async () => {
  const task = await addTask(lead, goal, { is_deliverable: true });
  const deliverable = { name: 'Rough draft', value: 'Text' };
  const done = await edit(member, TASKS, task, { status: 'COMPLETED', deliverable });
  expect((await read(client, TASKS, task)).deliverable.name).toBeNull();
  await share(lead, done.deliverable);
  expect((await read(client, TASKS, task)).deliverable).toMatchObject(deliverable);
});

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

it('never leaves a completed deliverable task without a value', async () => {
  const plain = await addTask(lead, goal, { status: 'COMPLETED' });
  const { task } = await addDeliverable(member, goal);
  await editTask(member, task, { status: 'IN_PROGRESS' });
  for (const call of [
    member.put(`${TASKS}/${plain.id}`, { is_deliverable: true }),
    member.put(`${TASKS}/${task.id}`, { status: 'COMPLETED', deliverable: { value: '' } }),
  ]) {
    expect(await refusalOf(call)).toBe('Deliverable cannot be empty');
  }
});

it('takes it back from the Client when the task no longer asks for it', async () => {
  const deliverable = await share(lead, await addDeliverable(member, goal));
  await editTask(member, deliverable.task, { is_deliverable: false });
  expect(await clientsList()).toEqual([]);
  await decide(deliverable, { status: 'ACCEPTED' }).expect(404);
  await lead.put(`${DELIVERABLES}/${deliverable.id}`, { status: 'SHARED' }).expect(409);
});

it('can be sent back unchanged, and listed by status', async () => {
  const draft = await addDeliverable(member, goal);
  const shared = await share(lead, await addDeliverable(member, goal));
  for (const each of [draft, shared]) {
    expect(await edit(lead, DELIVERABLES, each, each)).toEqual(each);
    const filter = { project_id: project.id, status: each.status };
    expect(await dataOf(lead.get(DELIVERABLES, filter))).toEqual([each]);
  }
});

it('cannot be accepted under a name that the Client has not seen', async () => {
  const deliverable = await share(lead, await addDeliverable(member, goal));
  for (const renaming of [{ name: 'Other task' }, { deliverable: { name: 'Other result' } }]) {
    const { version } = await read(client, DELIVERABLES, deliverable);
    await editTask(member, deliverable.task, renaming);
    await decide(deliverable, { status: 'ACCEPTED', expected: { version } }).expect(409);
  }
});

it("keeps an acceptance until the task is reopened, and then in the task's history", async () => {
  const deliverable = await share(lead, await addDeliverable(member, goal, 'First'));
  const path = `${TASKS}/${deliverable.task_id}`;
  await decide(deliverable, { status: 'ACCEPTED', feedback: 'Lovely' }).expect(200);
  for (const change of [{ value: 'Second' }, { name: 'Other' }])
    expect(await refusalOf(member.put(path, { deliverable: change }), 409)).toMatch(/Reopen/);

  await editTask(member, deliverable.task, { status: 'IN_PROGRESS' });
  await editTask(member, deliverable.task, { deliverable: { value: 'Second' } });
  expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject({
    status: 'SUBMITTED',
    decided_by: null,
    feedback: null,
  });

  await studio.settled();
  const linesFor = async (person) =>
    (await dataOf(person.get(`${path}/history`))).filter(({ action }) =>
      action.startsWith('deliverable'),
    );
  const open = [
    { action: 'deliverable.accepted', invoker: { id: client.id }, data: { feedback: 'Lovely' } },
    { action: 'deliverable.shared' },
  ];
  expect(await linesFor(client)).toMatchObject(open);
  expect(await linesFor(member)).toMatchObject([
    { old_data: { value: 'First' }, data: { value: 'Second' } },
    ...open,
    { old_data: null, data: { value: 'First' } },
  ]);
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
    deliverable: { feedback: 'Darker' },
  });
  expect((await read(lead, GOALS, goal)).completed_tasks).toBe(0);

  await editTask(member, deliverable.task, { status: 'COMPLETED' });
  expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject({
    status: 'SUBMITTED',
    feedback: 'Darker',
  });
  expect(await share(lead, deliverable)).toMatchObject({
    feedback: 'Darker',
    decided_by: { id: client.id },
  });
  await remove(lead, TASKS, deliverable.task);
  await lead.get(`${DELIVERABLES}/${deliverable.id}`).expect(404);
});
