import { shiftDay, shiftWeek } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addPerson, editProject } from '../support/factories';
import { allocate, ALLOCATIONS } from '../support/planning';
import { addMilestone } from '../support/work';
import { expect, test, PHONE } from './support/fixtures';
import {
  expectWellMade,
  button,
  choose,
  csvFile,
  expectToast,
  modal,
  drawer,
  pickFiles,
  previewRows,
} from './support/screen';

test('a lead plans by keyboard, and a colleague sees the overload at once', async ({
  cast,
  world,
  open,
}) => {
  const name = `Planned ${world.project.id.slice(0, 6)}`;
  const planned = await addPerson(cast.admin, { name });
  await editProject(cast.lead, world.project, { member_ids: [planned.id], total_credits: 100 });
  const colleague = await open(cast.member, `/resource-management/by-teammates?q=${name}`);
  const lead = await open(cast.lead, `${world.board}?t=resources`);

  const cells = lead.getByRole('textbox', { name });
  await cells.first().focus();
  await lead.keyboard.type('80');
  await lead.keyboard.press('ArrowRight');
  await expect(cells.nth(1)).toBeFocused();
  await lead.keyboard.type('8\n');
  await expect(colleague.locator('td[data-tone="danger"]')).toContainText('80 of');
  await expect(colleague.getByRole('textbox', { name })).toHaveCount(0);
  await expect(lead.getByText('9 weeks at 80h a week')).toBeVisible();

  await lead
    .getByRole('button', { name: /^Copy last week/ })
    .nth(2)
    .click();
  await expect(cells.nth(2)).toHaveValue('8');

  lead.allowErrors(/409/);
  await cells.nth(3).fill('5');
  await allocate(cast.admin, world.project, planned, shiftWeek(world.week, 3), 7);
  await lead.keyboard.press('ArrowRight');
  await expect(cells.nth(3)).toHaveAttribute('title', /^Not saved.*to 7h/);
  await cells.nth(3).press('Enter');
  await expect(colleague.locator('.plan-group td').nth(3)).toContainText('5 of');

  const outsider = await addPerson(cast.admin, { name: `Free ${world.project.id.slice(0, 6)}` });
  await lead.getByRole('button', { name: /^Plan someone else/ }).click();
  await lead.keyboard.type(outsider.member.name);
  await lead.getByRole('option', { name: outsider.member.name }).click();
  await lead.getByRole('textbox', { name: outsider.member.name }).first().fill('20');
  await lead.keyboard.press('Enter');
  await expect(lead.getByText('7 weeks at 100h a week')).toBeVisible();
  await expectWellMade(lead);
});

test('a lead imports a plan on a phone, and a colleague sees it at once', async ({
  cast,
  world,
  open,
}) => {
  const name = `Booked ${world.project.id.slice(0, 6)}`;
  const planned = await addPerson(cast.admin, { name });
  await editProject(cast.lead, world.project, { member_ids: [planned.id] });
  await allocate(cast.lead, world.project, planned, shiftWeek(world.week, 2), 7);
  const grid = `/resource-management/by-teammates?q=${name}`;
  const colleague = await open(cast.member, grid);
  const lead = await open(cast.lead, grid, PHONE);

  await button(lead, 'Import').click();
  const file = `Person,Project,${shiftWeek(world.week, 2)}\n${name},${world.project.prefix},13`;
  await pickFiles(lead, 'Choose a file', csvFile('plan.csv', file));
  await expect(previewRows(lead)).toContainText(['7 → 13 h']);
  await expectWellMade(lead);
  await button(drawer(lead), 'Import').click();
  await expect(drawer(lead)).toContainText('0 added, 1 updated');
  await expect(colleague.locator('.plan-group td').nth(2)).toContainText('13 of');
});

test('a quarter is booked in one entry, tentatively at first, and outruns the credits', async ({
  cast,
  world,
  open,
}) => {
  const names = ['An', 'Bình', 'Chi'].map((name) => `${name} ${world.project.id.slice(0, 6)}`);
  const people = await Promise.all(names.map((name) => addPerson(cast.admin, { name })));
  await editProject(cast.lead, world.project, {
    member_ids: people.map(({ id }) => id),
    total_credits: 100,
    duration: null,
  });
  const quarter = { start_date: world.week, end_date: shiftDay(world.week, 90), hours: 24 };
  for (const { id } of people.slice(1))
    await dataOf(
      cast.lead.put(`${ALLOCATIONS}/range`, {
        ...quarter,
        project_id: world.project.id,
        member_id: id,
      }),
    );
  const page = await open(cast.lead, `${world.board}?t=resources&weeks=13`);
  const cells = page.getByRole('textbox', { name: names[0] });

  await button(page, 'Book').click();
  await choose(modal(page), 'Member', names[0]);
  await page.getByLabel('Hours a week').click();
  await page.keyboard.type('24');
  await expect(modal(page)).toContainText('312h over 13 weeks, or 39 credits.');
  await expect(modal(page)).toContainText(
    'The plan would need 117 credits, and the project has 100.',
  );
  await page.getByRole('checkbox').check();
  await expectWellMade(page);
  await button(modal(page), 'Book').click();
  await expectToast(page, 'The plan has been updated.');
  await expect(cells).toHaveCount(13);
  await expect(cells.last()).toHaveAccessibleName(/Tentative$/);

  await page.getByRole('button', { name: `Book ${names[0]} on` }).click();
  await page.getByRole('checkbox').uncheck();
  await button(modal(page), 'Book').click();
  await expectToast(page, 'The plan needs 17 more credits than the project has.');
  await expect(cells.last()).not.toHaveAccessibleName(/Tentative$/);
  await expect(cells.last()).toHaveValue('24');
  await expectWellMade(page);
});

test('the timeline shows today, and a milestone as soon as it is added', async ({
  cast,
  world,
  open,
}) => {
  const name = `Launch ${world.project.id.slice(0, 6)}`;
  await editProject(cast.lead, world.project, { name, duration: null });
  const page = await open(cast.member, `/resource-management/timeline?q=${name}`, PHONE);
  await expect(page.getByRole('img', { name: 'Today' })).toBeVisible();
  await addMilestone(cast.lead, world.project, {
    name: 'Beta',
    due_date: shiftDay(world.week, 30),
  });
  await expect(page.getByRole('link', { name: /^Milestone · Beta/ })).toBeVisible();
  await expectWellMade(page);
});
