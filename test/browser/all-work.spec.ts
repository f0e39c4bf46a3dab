import { readFileSync } from 'node:fs';
import { shiftDay } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addGoal, addPerson, addProject, addTask, editTask, readTask } from '../support/factories';
import { relate } from '../support/tracker';
import { addBlocker, addBug } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  choose,
  enter,
  expectToast,
  expectWellMade,
  holdRequests,
  modal,
  nameBox,
  press,
} from './support/screen';

const row = (page, name) =>
  page.locator('.work-item').filter({ has: page.getByText(name, { exact: true }) });
const expectRows = (page, names) => expect(page.locator('.work-item .work-name')).toHaveText(names);

/** Two private projects of a new lead, so that the lists hold no other test's work. */
async function twoProjects({ admin }, week) {
  const lead = await addPerson(admin, { name: 'Own Lead', level: 'Lead' });
  const mate = await addPerson(admin, { name: 'Mate', permissions: ['Freelancer'] });
  const add = (name, fields = {}) => addProject(lead, { name, visibility: 'PRIVATE', ...fields });
  const [shop, clinic] = [
    await add(`Shop ${lead.id}`, { freelancer_ids: [mate.id] }),
    await add(`Clinic ${lead.id}`),
  ];
  const [shopGoal, clinicGoal] = await Promise.all(
    [shop, clinic].map((project) => addGoal(lead, project, { week_time_id: week })),
  );
  return { lead, mate, shop, clinic, shopGoal, clinicGoal };
}

test('work of two projects is filtered, changed together, exported, and kept as a view', async ({
  cast,
  world,
  open,
}) => {
  const { lead, mate, shop, shopGoal, clinicGoal } = await twoProjects(cast, world.week);
  const pay = await addTask(lead, shopGoal, { name: 'Pay' });
  await addTask(lead, clinicGoal, { name: 'Book' });
  await addBug(lead, shop, { title: 'Crash' });
  const page = await open(lead, '/work');
  await page.getByRole('button', { name: /Undone/ }).click();
  await page.getByRole('option', { name: 'In projects that I lead' }).click();
  await press(page, 'Escape');
  await expectRows(page, ['Crash', 'Book', 'Pay']);

  for (const name of ['Crash', 'Book']) {
    await row(page, name).hover();
    await press(page, 'x');
  }
  await enter(page, 'p', 'High');
  await expectToast(page, '2 items have been updated');
  await press(page, 'Escape');
  await button(page, 'Group').click();
  await page.getByRole('option', { name: 'By priority' }).click();
  await expect(page.getByRole('region', { name: 'High' }).locator('.work-name')).toHaveCount(2);
  await expectWellMade(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const lines = readFileSync(await file.path(), 'utf8')
    .trim()
    .split('\n');
  expect(
    lines
      .slice(1)
      .map((line) => /Crash|Book|Pay/.exec(line)[0])
      .sort(),
  ).toEqual(['Book', 'Crash', 'Pay']);

  await row(page, 'Pay').getByRole('link').click();
  await expect(nameBox(page)).toHaveValue('Pay');
  await press(page, 'Escape');
  await page.goto('/work?view=open&is_open=true&priorities=30HIGH');

  const other = await open(mate, '/work');
  await expectRows(other, ['Crash', 'Pay']);
  await button(page, 'Save as a view').click();
  await modal(page).getByLabel('Name').fill('Urgent');
  await choose(modal(page), 'Share with', shop.name);
  await button(modal(page), 'Save').click();
  await other.getByRole('tab', { name: 'Urgent' }).click();
  await expectRows(other, ['Crash']);
  await editTask(lead, pay, { priority: '30HIGH' });
  await expectRows(other, ['Pay', 'Crash']);

  await button(other, 'Pin to the sidebar').click();
  await other.goto(`/project-management/${shop.id}`);
  await button(other, 'Pin to the sidebar').click();
  await expect(other.locator('.navigation').getByRole('link', { name: shop.name })).toBeVisible();
  await other.locator('.navigation').getByRole('link', { name: 'Urgent' }).click();
  await expectRows(other, ['Pay', 'Crash']);
});

test("a lead's workspace says what is late and why, and what waits", async ({
  cast,
  world,
  open,
}) => {
  const { lead, shop, clinic, shopGoal, clinicGoal } = await twoProjects(cast, world.week);
  const late = await addTask(lead, shopGoal, { name: 'Pay', deadline: shiftDay(world.week, -3) });
  const blocker = await addTask(lead, clinicGoal, { name: 'Account' });
  await relate(lead, blocker, 'BLOCKS', late);
  await addBlocker(lead, clinic);

  const page = await open(lead, '/workspace');
  await expect(page.getByRole('region', { name: 'Waiting for me' })).toContainText(
    `1 open blocker${clinic.name}`,
  );
  await expect(row(page, 'Pay')).toContainText(/\d days late/);
  await expect(row(page, 'Pay')).toContainText(`Blocked by ${blocker.prefix_code} Account`);
  await expect(page.getByText('Nothing to do')).toBeHidden();
  await expectWellMade(page);

  const phone = await open(lead, `/work?view=late&is_late=true&project_ids=${shop.id}`, PHONE);
  await expectRows(phone, ['Pay']);
  await expectWellMade(phone);

  await page.getByRole('link', { name: 'Show all' }).click();
  await expect(page.getByRole('tab', { name: 'Late' })).toHaveAttribute('aria-selected', 'true');
  await editTask(lead, blocker, { status: 'CANCELLED' });
  await expect(row(page, 'Pay')).not.toContainText('Blocked');
  await editTask(lead, late, { status: 'COMPLETED' });
  await expect(page.getByText('No task or bug matches')).toBeVisible();
});

test('the list asks for a goal, keeps quick choices in order, and offers nobody who has left', async ({
  cast,
  world,
  open,
}) => {
  const { lead, mate, shop, shopGoal } = await twoProjects(cast, world.week);
  const task = await addTask(lead, shopGoal, {
    name: 'Idea',
    status: 'BACKLOG',
    week_goal_id: null,
  });
  await dataOf(cast.admin.delete(`/v1/members/${mate.id}`));
  const page = await open(lead, `/work?project_ids=${shop.id}`);
  await row(page, 'Idea').hover();
  await enter(page, 's', 'In progress');
  await choose(modal(page), 'Goal', shopGoal.name);
  await modal(page).getByRole('button').last().click();
  await expect(row(page, 'Idea')).toContainText('In progress');
  await expectToast(page, 'has been updated');

  await row(page, 'Idea').hover();
  const answer = await holdRequests(page, 'PUT');
  await enter(page, 'p', 'Low');
  await enter(page, 'p', 'High');
  answer();
  await expect
    .poll(() => readTask(lead, task))
    .toMatchObject({ priority: '30HIGH', week_goal_id: shopGoal.id });
  await press(page, 'a');
  await expect(page.getByRole('option')).toHaveText([/Own Lead/]);
});
