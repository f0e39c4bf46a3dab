import { addGoal, addPerson, addProject, addTask, readTask } from '../support/factories';
import { addPayment, ask, dayOff, TIME } from '../support/requests';
import { expect, NEXT_YEAR, PHONE, test } from './support/fixtures';
import { drawer, expectWellMade } from './support/screen';

/** The given name is whole, and nothing covers or clips either end of it. */
async function expectGivenName(within, name: string) {
  const given = within.locator('.name-given').filter({ visible: true });
  await expect(given).toHaveText(name);
  await given.scrollIntoViewIfNeeded();
  const isWhole = await given.evaluate((element) => {
    const { left, right, top, height } = element.getBoundingClientRect();
    const shows = (x) => document.elementsFromPoint(x, top + height / 2).includes(element);
    return element.scrollWidth <= element.clientWidth && shows(left + 1) && shows(right - 1);
  });
  expect(isWhole).toBe(true);
}

test('a long name keeps its given name on the calendar, cards and lists', async ({
  cast,
  open,
}) => {
  const name = 'Nguyễn Hoàng Thị Ngọc Bích Phương';
  const person = await addPerson(cast.admin, { name });
  const month = `${NEXT_YEAR}-12`;
  const date = [14, 15, 16]
    .map((day) => `${month}-${day}`)
    .find((day) => new Date(day).getUTCDay() % 6);
  const request = await ask(person, dayOff(date, 'AFTERNOON'));
  await addPayment(person, { title: 'Long name' });

  const page = await open(cast.outsider, `/time-request/calendar?month=${month}`);
  await expectGivenName(page.locator('.calendar-entry', { hasText: name }), 'Phương');
  await expectGivenName(page.getByRole('article', { name }), 'Phương');
  await person.delete(`${TIME}/${request.id}`).expect(200);

  const phone = await open(cast.outsider, `/payment-request?players=${person.id}`, PHONE);
  await expectGivenName(phone.getByRole('row', { name: 'Long name' }), 'Phương');
  await expectWellMade(phone);
});

test('a picker tells namesakes apart, and shows a client no address', async ({
  cast,
  world,
  open,
}) => {
  const name = 'Trần Văn Namesake';
  const twins = [await addPerson(cast.admin, { name }), await addPerson(cast.admin, { name })];
  const [first, second] = twins.map(({ member }) => member.email);
  const project = await addProject(cast.lead, {
    member_ids: twins.map(({ id }) => id),
    stakeholder_emails: [cast.client.member.email],
  });
  const task = await addTask(
    cast.lead,
    await addGoal(cast.lead, project, { week_time_id: world.week }),
  );
  const board = `/project-management/${project.id}`;

  const page = await open(cast.lead, `${board}/task/${task.id}`);
  const assignees = drawer(page).getByRole('combobox', { name: /^Assignee/ });
  await assignees.click();
  await expect(page.getByRole('option', { name: `${name} ${first}` })).toBeVisible();
  await page.getByRole('option', { name: `${name} ${second}` }).click();
  await page.keyboard.press('Escape');
  await expect(assignees).toContainText(second);
  await expect
    .poll(async () => (await readTask(cast.lead, task)).member_ids)
    .toEqual([twins[1].id]);

  const client = await open(cast.client, `${board}?t=bugs`);
  await client.getByRole('button', { name: /^Assignee/ }).click();
  await expect(client.getByRole('option', { name })).toContainText([/[12] of 2/, /[12] of 2/]);
  await expect(client.locator('.picker')).not.toContainText('@');
});
