import { dataOf } from '../support/caller';
import { addSubtask, addTask, readTask } from '../support/factories';
import { addPayment, PAYMENTS } from '../support/requests';
import { expect, PHONE, test } from './support/fixtures';
import { button, drawer, expectToast, expectWellMade } from './support/screen';

/** As people do it: a click near the left edge, before the digits, and then key by key. */
async function clickAndType(box, keys: string) {
  await box.click({ position: { x: 6, y: 12 }, delay: 30 });
  await box.page().keyboard.type(keys);
}

test('an amount replaces the one before it, and is never read as another', async ({
  cast,
  open,
}) => {
  const { id } = await addPayment(cast.member);
  const page = await open(cast.member, `/payment-request/${id}`);
  const [advance, cost] = [page.getByLabel('Advance'), page.getByLabel('Cost 1')];

  await clickAndType(advance, '');
  await clickAndType(advance, '500000');
  await expect(advance).toHaveValue('500,000');
  await expect(page.getByRole('row', { name: 'Less advance' })).toContainText('500,000đ');
  await clickAndType(advance, '1');
  await expect(advance).toHaveValue('1,500,000');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Home');
  await page.keyboard.press('Delete');
  await page.keyboard.type('6');
  await expect(advance).toHaveValue('600,000');

  await clickAndType(cost, '125500.50');
  await expect(cost).toHaveValue('125500.50');
  await button(drawer(page), 'Save').click();
  await expect(drawer(page)).toContainText('Đồng have no decimals');
  await expect(cost).toBeFocused();
  await expectWellMade(page);

  await page.reload();
  await expect(drawer(page)).toContainText('could not be read. Type it again');
  await clickAndType(cost, '50k');
  await expect(drawer(page)).toContainText('That is not an amount');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1,250,000.00');
  await expect(drawer(page)).toContainText('Read as 1,250,000đ');
  await clickAndType(advance, '1.000.000');
  await expect(cost).toHaveValue('1,250,000');
  await cost.focus();
  await expect(advance).toHaveValue('1,000,000');
  await advance.press('End');
  await page.keyboard.press('Backspace');
  await expect(advance).toHaveValue('100,000');
  await button(drawer(page), 'Save').click();
  await expectToast(page, 'Update Payment Request successfully');
  const saved = await dataOf(cast.member.get(`${PAYMENTS}/${id}`));
  expect([saved.expenses[0].cost, saved.advance]).toEqual([1_250_000, 100_000]);
});

test("overtime's 1 gives way to what is typed, after a click or a tap", async ({ cast, open }) => {
  const page = await open(cast.member, '/workspace?new=time', PHONE);
  await page.getByRole('tab', { name: 'Over-time' }).click();
  const hours = page.getByLabel('Hours');
  await expect(hours).toHaveValue('1');
  await hours.click();
  await page.keyboard.type('3');
  await expect(hours).toHaveValue('3');
  await hours.blur();
  await hours.tap();
  await page.keyboard.type('4');
  await expect(hours).toHaveValue('4');
});

test('an estimate takes a decimal comma, and refuses what could be thousands', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, {
    estimate_hour: 2,
    member_ids: [cast.member.id],
  });
  const page = await open(cast.lead, world.taskPath(task));
  const estimate = page.getByLabel('Estimation');
  const stored = async () => (await readTask(cast.lead, task)).estimate_hour;

  await clickAndType(estimate, '7.333');
  await button(drawer(page), 'Save').click();
  await expect(drawer(page).getByRole('alert')).toContainText(
    '7.333 could mean thousands or decimals',
  );
  expect(await stored()).toBe(2);

  await clickAndType(estimate, '7,5');
  await expect(drawer(page)).toContainText('Read as 7.5h');
  await page.keyboard.press('Tab');
  await expect.poll(stored).toBe(7.5);
  await expect(estimate).toHaveValue('7.5h');
});

test("a sub-task's hours wait to be corrected", async ({ cast, world, open }) => {
  const task = await addTask(cast.lead, world.goal);
  const subtask = await addSubtask(cast.lead, task, { name: 'Part', estimate_hour: 2 });
  const page = await open(cast.lead, world.taskPath(task), PHONE);
  await page.getByRole('tab', { name: /^Subtasks/ }).click();
  const hours = page.getByLabel('Hours for Part');

  await clickAndType(hours, '7.333\n');
  await expect(drawer(page)).toContainText('7.333 could mean thousands or decimals');
  await hours.blur();
  await expect(hours).toHaveValue('7.333');
  expect((await readTask(cast.lead, subtask)).estimate_hour).toBe(2);
  await clickAndType(hours, '1,5\n');
  await expect.poll(async () => (await readTask(cast.lead, subtask)).estimate_hour).toBe(1.5);
});
