import { dayIn, DEFAULT_TIME_ZONE, mondayOf } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  editProject,
  editTask,
  newEmail,
  PROJECTS,
  TASKS,
} from '../support/factories';
import { addRelease, ASK } from '../support/releases';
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

const step = (by, { id }, status) => by.put(`${DELIVERABLES}/${id}`, { status });
const statusOf = async (deliverable) => (await read(lead, DELIVERABLES, deliverable)).status;
const inBulk = (by, { id }, fields, is_undo = false) =>
  dataOf(by.put(`${TASKS}/update-many`, { items: [{ id, ...fields }], is_undo }));
const addShared = async () => share(lead, await addDeliverable(member, goal));
const addAccepted = async () => dataOf(step(client, await addShared(), 'ACCEPTED'));

describe.each([
  ['one edit', editTask],
  ['a bulk edit', inBulk],
])('by %s', (_, change) => {
  it('an accepted deliverable that is handed in at the same link needs accepting again', async () => {
    const deliverable = await addAccepted();
    await change(member, deliverable.task, { status: 'IN_PROGRESS' });
    await change(member, deliverable.task, { status: 'COMPLETED' });
    expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject({
      value: deliverable.value,
      status: 'SUBMITTED',
      decided_by: null,
    });
  });

  it('reopening takes a deliverable back from the client, until it is handed in and shared', async () => {
    const deliverable = await addShared();
    await change(member, deliverable.task, { status: 'BACKLOG' });
    await step(client, deliverable, 'ACCEPTED').expect(404);
    expect(await refusalOf(step(lead, deliverable, 'SHARED'), 409)).toMatch(/task is open/);

    await change(member, deliverable.task, { status: 'COMPLETED' });
    expect(await statusOf(deliverable)).toBe('SUBMITTED');
    await share(lead, deliverable);
    await step(client, deliverable, 'ACCEPTED').expect(200);
  });
});

it('does not keep an acceptance through rework with Deliverable unticked', async () => {
  const deliverable = await addAccepted();
  await editTask(member, deliverable.task, { status: 'TO_DO', is_deliverable: false });
  await editTask(member, deliverable.task, { status: 'COMPLETED' });
  await editTask(member, deliverable.task, { is_deliverable: true });
  expect(await statusOf(deliverable)).toBe('SUBMITTED');
});

it("is as it was once a reopening is undone, but not by someone else's undo", async () => {
  for (const deliverable of [await addShared(), await addAccepted()]) {
    await editTask(member, deliverable.task, { status: 'IN_PROGRESS' });
    const [task] = await inBulk(member, deliverable.task, { status: 'COMPLETED' }, true);
    expect(task.deliverable.status).toBe(deliverable.status);

    await editTask(lead, deliverable.task, { status: 'IN_PROGRESS' });
    await inBulk(member, deliverable.task, { status: 'COMPLETED' }, true);
    expect(await statusOf(deliverable)).toBe('SUBMITTED');
  }
});

it('does not share a new value by an undo', async () => {
  const deliverable = await addShared();
  await editTask(member, deliverable.task, { status: 'IN_PROGRESS' });
  await editTask(member, deliverable.task, { deliverable: { value: 'Not seen by a lead' } });
  await inBulk(member, deliverable.task, { status: 'COMPLETED' }, true);
  expect(await statusOf(deliverable)).toBe('SUBMITTED');
});

it('keeps the name that was accepted when its task is renamed, until it is handed in again', async () => {
  const { task, name, ...deliverable } = await addAccepted();
  const seen = () => read(client, DELIVERABLES, deliverable);
  await editTask(member, task, { name: 'Bigger' });
  expect(await seen()).toMatchObject({ name, status: 'ACCEPTED' });

  await editTask(member, task, { status: 'IN_PROGRESS', name: 'Bigger still' });
  const week = {
    project_id: project.id,
    week_time_id: mondayOf(dayIn(DEFAULT_TIME_ZONE, new Date())),
  };
  const { sections } = await dataOf(lead.post('/v1/client-reports', week));
  expect(sections.deliverables).toEqual([{ name, note: 'Accepted, then reopened' }]);

  await inBulk(member, task, { status: 'COMPLETED' }, true);
  expect(await seen()).toMatchObject({ name, status: 'ACCEPTED' });
  await editTask(member, task, { status: 'IN_PROGRESS' });
  await editTask(member, task, { status: 'COMPLETED' });
  expect((await read(lead, DELIVERABLES, deliverable)).name).toBe('Bigger still');
});

it('ends an acceptance when the deliverable is renamed, and no undo brings it back', async () => {
  const deliverable = await addAccepted();
  await editTask(member, deliverable.task, { status: 'IN_PROGRESS' });
  await editTask(member, deliverable.task, { deliverable: { name: 'Whole site' } });
  const ended = { name: 'Whole site', status: 'SUBMITTED', decided_by: null };
  expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject(ended);
  await inBulk(member, deliverable.task, { status: 'COMPLETED' }, true);
  expect(await read(lead, DELIVERABLES, deliverable)).toMatchObject(ended);
});

describe('undoing a completion', () => {
  const undo = ({ task }, by = member) => inBulk(by, task, { status: 'IN_PROGRESS' }, true);
  async function addReopened() {
    const accepted = await addAccepted();
    await editTask(member, accepted.task, { status: 'IN_PROGRESS' });
    return accepted;
  }

  it("brings back the client's decision", async () => {
    const request = { status: 'CHANGES_REQUESTED', feedback: 'Bluer' };
    const sentBack = await edit(client, DELIVERABLES, await addShared(), request);
    const accepted = await addReopened();
    for (const each of [sentBack, accepted]) {
      const deliverable = { name: '', value: each.value };
      await editTask(member, each.task, { status: 'COMPLETED', deliverable });
      await undo(each);
      const { status, feedback, decided_by, decided_at, submitted_at } = each;
      const decision = { status, feedback, decided_by, decided_at, submitted_at };
      expect(await read(client, DELIVERABLES, each)).toMatchObject(decision);
    }
    await inBulk(member, accepted.task, { status: 'COMPLETED' }, true);
    expect(await statusOf(accepted)).toBe('ACCEPTED');
  });

  it.each([
    ['a new value', { value: 'Other' }, () => member],
    ['a new name', { name: 'Other' }, () => member],
    ["someone else's undo", undefined, () => lead],
  ])('passes no acceptance to %s', async (_, deliverable, by) => {
    const accepted = await addReopened();
    await editTask(member, accepted.task, { status: 'COMPLETED', deliverable });
    await undo(accepted, by());
    expect(await statusOf(accepted)).toBe('SUBMITTED');
  });

  it('does not overrule a later decision', async () => {
    const accepted = await addReopened();
    await editTask(member, accepted.task, { status: 'COMPLETED' });
    await share(lead, accepted);
    await edit(client, DELIVERABLES, accepted, { status: 'CHANGES_REQUESTED', feedback: 'No' });
    await inBulk(member, accepted.task, { status: 'COMPLETED' }, true);
    expect(await statusOf(accepted)).toBe('SUBMITTED');
  });
});

it.each([
  ['is taken off it', () => editProject(lead, project, { stakeholder_emails: [] })],
  ['has no account', () => editProject(lead, project, { stakeholder_emails: [newEmail()] })],
  ['is deactivated', (person) => remove(studio.admin, '/v1/members', person)],
])('a project whose only client %s shares nothing, and its leads confirm', async (_, lose) => {
  const person = await addPerson(studio.admin, { permissions: ['Client'] });
  await editProject(lead, project, { stakeholder_emails: [person.member.email] });
  const [waiting, release] = [await addShared(), await addRelease(lead, project, ASK)];
  await lose(person);

  const refusal = await refusalOf(step(lead, await addDeliverable(member, goal), 'SHARED'), 409);
  expect(refusal).toMatch(/has no client/);
  expect((await read(member, PROJECTS, project)).has_client).toBe(false);
  await edit(lead, '/v1/releases', release, { status: 'CLIENT_CONFIRMED' });

  await editProject(lead, project, { stakeholder_emails: [client.member.email] });
  await step(client, waiting, 'ACCEPTED').expect(200);
});
