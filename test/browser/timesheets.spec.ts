import { shiftDay, shiftWeek } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addPerson, addTask, editProject } from '../support/factories';
import { ENTRIES, log, submit } from '../support/hours';
import { allocate } from '../support/planning';
import { expect, PHONE, test as base } from './support/fixtures';
import { button, drawer, expectToast, expectWellMade, modal, press } from './support/screen';

// Hours are one person's across all projects, so each test has its own worker and lead.
const test = base.extend({
  team: async ({ cast, world }, use) => {
    const lead = await addPerson(cast.admin, { name: 'Lan', level: 'Lead' });
    const worker = await addPerson(cast.admin, { name: 'Minh' });
    await editProject(cast.admin, world.project, {
      tracks_time: true,
      start_date: shiftWeek(world.week, -8),
      tech_lead_id: lead.id,
      member_ids: [worker.id],
    });
    await use({ lead, worker, monday: shiftWeek(world.week, -1) });
  },
});

const cells = (page) => page.getByRole('table', { name: 'Timesheet' }).getByRole('textbox');
const total = (page) => page.locator('.week-grid tfoot td strong').last();

test('a week is filled by keyboard, sent back, corrected and approved, with no reload', async ({
  team: { lead, worker, monday },
  world,
  open,
}) => {
  await allocate(lead, world.project, worker, monday, 20);
  const leads = await open(lead, '/workspace');
  const page = await open(worker, '/workspace');
  await page.getByRole('region', { name: 'Hours to submit' }).getByRole('link').click();
  await expect(button(page, 'Accept 20h offered')).toBeVisible();
  await expect(total(page)).toHaveText('0');

  await cells(page).first().click();
  await page.keyboard.type('1h30');
  await press(page, 'ArrowRight');
  await expect(cells(page).nth(1)).toBeFocused();
  await page.keyboard.type('2:15');
  await press(page, 'ArrowRight');
  await page.keyboard.type('0');
  // The click leaves the cell, so the offers change under it.
  await page.getByRole('button', { name: /^Accept .* offered$/ }).click();
  await expectToast(page, 'logged.');
  await expect(cells(page).first()).toHaveValue('1.5');
  await expect(cells(page).nth(1)).toHaveValue('2.25');
  // The last two days take their 4 hours each.
  await expect(total(page)).toHaveText('11.75');
  await expectWellMade(page);

  page.allowErrors(/400/);
  await cells(page).first().click();
  await page.keyboard.type('25\n');
  await expectToast(page, '24');
  await button(page, 'Submit week').click();
  await expectToast(page, 'Some hours are not saved');
  await press(page, 'Escape');
  await button(page, 'Submit week').click();
  await expectToast(page, '11.75h submitted.');
  await expect(cells(page)).toHaveCount(0);

  const waiting = leads.getByRole('region', { name: 'Timesheets to approve' });
  await expect(waiting).toContainText('Minh');
  await expectWellMade(leads);
  await button(waiting, 'Send back').click();
  await leads.keyboard.type('Monday was longer');
  await button(modal(leads), 'Send back').click();
  await expect(page.getByText('Lan: Monday was longer')).toBeVisible();

  await cells(page).first().click();
  await page.keyboard.type('3.5');
  await button(page, 'Submit week').click();
  await expectToast(page, '13.75h submitted.');
  await button(waiting, 'Approve').click();
  await expect(page.locator('.week-project')).toContainText('Approved');
  await expect(waiting).toBeHidden();
});

test('a double click approves one sheet, and not the one that takes its place', async ({
  team: { lead, worker, monday },
  world,
  open,
}) => {
  for (const day of [shiftWeek(monday, -1), monday]) {
    await log(worker, world.project, day, 3);
    await submit(worker, day);
  }
  const page = await open(lead, '/workspace');
  const cards = page.getByRole('region', { name: 'Timesheets to approve' }).getByRole('article');
  await expect(cards).toHaveCount(2);
  const { x, y } = await button(cards.first(), 'Approve').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.up();
  await expect(cards).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await page.reload();
  await expect(cards).toHaveCount(1);
});

test('a timer survives a reload, is the same on a phone, and logs on its task', async ({
  team: { lead, worker },
  world,
  open,
}) => {
  const task = await addTask(lead, world.goal, { estimate_hour: 4, member_ids: [worker.id] });
  const page = await open(worker, world.taskPath(task));
  const phone = await open(worker, '/timesheet', PHONE);

  await button(drawer(page), 'Log time').click();
  await page.keyboard.type('1h30\n');
  await expect(button(drawer(page), '1.5h worked of 4h estimated')).toBeVisible();
  await expect(cells(phone).last()).toHaveValue('1.5');

  await button(drawer(page), 'Start timer').dblclick();
  await page.reload();
  await expect(button(drawer(page), 'Stop timer')).toBeVisible();
  await expectWellMade(page);

  await phone.getByRole('timer').click();
  await phone.getByLabel('Hours', { exact: true }).fill('0:45');
  await expectWellMade(phone);
  await button(phone, 'Stop and log').click();
  await expect(button(drawer(page), '2.25h worked of 4h estimated')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await expectWellMade(phone);
});

test('on a phone, hours typed just before leaving the day or the page are kept', async ({
  team: { lead, worker, monday },
  world,
  open,
}) => {
  await allocate(lead, world.project, worker, monday, 10);
  const page = await open(worker, '/workspace', PHONE);
  await page.getByRole('region', { name: 'Hours to submit' }).getByRole('link').tap();
  await cells(page).tap();
  await page.keyboard.type('3');
  await page.locator('.day-strip button').nth(1).tap();
  await expect(cells(page)).toHaveValue('');
  await cells(page).tap();
  await page.keyboard.type('4');
  await page.goBack();

  const logged = async () =>
    (await dataOf(worker.get(ENTRIES, { project_id: world.project.id }))).map(({ date, hours }) => [
      date,
      hours,
    ]);
  await expect.poll(logged).toEqual([
    [shiftDay(monday, 1), 4],
    [monday, 3],
  ]);

  await page.goForward();
  await button(page, 'Submit week').tap();
  await expect(page.getByRole('heading', { name: 'Submit without the 3h offered?' })).toBeVisible();
  await button(modal(page), 'Submit week').tap();
  await expectToast(page, '7h submitted.');
});
