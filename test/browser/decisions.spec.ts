import { shiftDay, shiftWeek, weekOf } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addTask,
  editProject,
  editTask,
  GOALS,
  readTask,
} from '../support/factories';
import { addBug, addDeliverable, BUGS, DELIVERABLES, edit, share } from '../support/work';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  choose,
  drawer,
  expectLane,
  expectWellMade,
  fromMenu,
  modal,
} from './support/screen';

test("a client's home has their To do project and all that waits, until the team takes it back", async ({
  cast,
  world,
  open,
}) => {
  const person = await addPerson(cast.admin, { permissions: ['Client'] });
  await editProject(cast.lead, world.project, {
    status: 'TO_DO',
    stakeholder_emails: [person.member.email],
  });
  const bug = await addBug(person, world.project, { title: 'Wrong total' });
  const deliverable = await share(cast.lead, await addDeliverable(cast.member, world.goal));
  const client = await open(person, '/');
  await expect(client.getByRole('row', { name: 'To do' })).toBeVisible();
  const waiting = client.locator('.panel', { hasText: 'Waiting for you' });
  await edit(cast.member, BUGS, bug, { status: 'PRODUCTION' });
  await expect(waiting).toContainText(/Deliverable to review.*Wrong total.*Bug to retest/);
  await expectWellMade(client);

  const lead = await open(cast.lead, `${world.board}/deliverable/${deliverable.id}`);
  await editTask(cast.member, deliverable.task, { status: 'IN_PROGRESS' });
  await expect(waiting).not.toContainText('Deliverable to review');
  await expect(drawer(lead)).toContainText('Its task is open');
  await expect(button(lead, 'Share with the client')).toHaveCount(0);
  await editTask(cast.member, deliverable.task, { status: 'COMPLETED' });
  await button(lead, 'Share with the client').click();

  await waiting.getByRole('link', { name: 'Wrong total' }).click();
  await expect(drawer(client)).toContainText('RTT on Production');
  await client.goto('about:blank');
  await dataOf(cast.admin.delete(`/v1/members/${person.id}`));
  await expect(drawer(lead)).toContainText('No client to ask');
  await button(lead, 'Stop sharing').click();
  await expect(drawer(lead)).toContainText('Not shared');
  await expect(button(lead, 'Share with the client')).toHaveCount(0);
});

test('due dates go along with a move and come back with Undo, and the backlog outlives a goal', async ({
  cast,
  world,
  open,
}) => {
  const [sunday, nextWeek] = [shiftDay(world.week, 6), shiftWeek(world.week, 1)];
  const due = { deadline: sunday, member_ids: [cast.member.id] };
  const task = await addTask(cast.lead, world.goal, { name: 'Planned', ...due });
  await addTask(cast.lead, world.goal, { name: 'Shelved', status: 'BACKLOG' });
  await addGoal(cast.lead, world.project, { name: 'Later', week_time_id: nextWeek });
  const deadline = async () => (await readTask(cast.lead, task)).deadline;
  const nextWeekLabel = weekOf(nextWeek).label;

  const page = await open(cast.lead, world.board);
  await card(page, 'Planned').focus();
  await page.keyboard.press('m');
  await choose(modal(page), 'Week', nextWeekLabel);
  await choose(modal(page), 'Goal', 'Later');
  await button(modal(page), 'Confirm').click();
  await expect(page.getByText('counts as a miss')).toBeVisible();
  expect(await deadline()).toBe(shiftWeek(sunday, 1));
  await button(page, 'Undo').click();
  await expect.poll(deadline).toBe(sunday);

  await page.getByRole('link', { name: 'Checkout', exact: true }).click();
  await choose(drawer(page), 'Week', nextWeekLabel);
  await expect(drawer(page)).toContainText('counts as a miss');
  await fromMenu(page, 'Remove goal');
  await expect(modal(page)).toContainText(/or its 1 task\..*1 task in the backlog will stay/);
  await button(modal(page), 'Delete').click();
  await expectLane(page, 'To do', []);
  await expectLane(page, 'Backlog', ['Shelved']);
  await button(page, 'Undo').click();
  await expect(card(page, 'Shelved')).toContainText('Checkout');
});

test('a goal comes back from a later week, and a reopened acceptance says so', async ({
  cast,
  world,
  open,
}) => {
  const sunday = shiftDay(world.week, 6);
  const task = await addTask(cast.lead, world.goal, { deadline: sunday });
  const deliverable = await share(cast.lead, await addDeliverable(cast.member, world.goal));
  await edit(cast.client, DELIVERABLES, deliverable, { status: 'ACCEPTED' });
  await edit(cast.lead, GOALS, world.goal, { week_time_id: shiftWeek(world.week, 2) });

  const page = await open(cast.lead, `${world.board}/goal/${world.goal.id}`);
  await choose(drawer(page), 'Week', weekOf(world.week).label);
  await button(drawer(page), 'Save').click();
  await expect.poll(async () => (await readTask(cast.lead, task)).deadline).toBe(sunday);

  const client = await open(cast.client, `${world.board}/deliverable/${deliverable.id}`);
  await expect(drawer(client)).toContainText('Accepted');
  await editTask(cast.member, deliverable.task, { status: 'IN_PROGRESS' });
  await expect(drawer(client)).toContainText('Accepted, then reopened');
  await expectWellMade(client);
});
