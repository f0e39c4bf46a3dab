import { addPerson } from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  choose,
  drawer,
  editor,
  expectToast,
  expectWellMade,
  modal,
} from './support/screen';

test('a lead sets a KPI, and watches its report as a member logs from the workspace', async ({
  cast,
  open,
}) => {
  // The picker offers the whole studio, where each worker's cast has a "Member".
  const member = await open(await addPerson(cast.admin, { name: 'Khoa' }), '/workspace');
  const lead = await open(cast.lead, '/kpi/create');
  await lead.getByLabel('KPI name').fill('Code reviews');
  await lead.getByLabel('Target').fill('many');
  await button(drawer(lead), 'Create').click();
  await expect(drawer(lead).getByRole('alert')).toHaveText([
    'That is not a number. Type one such as 8 or 7.5',
    'Unit is required',
  ]);
  await lead.getByLabel('Target').fill('20');
  await lead.getByLabel('Unit').fill('reviews');
  await choose(drawer(lead), 'Assignees', 'Khoa', { staysOpen: true });
  await button(drawer(lead), 'Create').click();
  await expectToast(lead, 'KPI has been created successfully');
  await lead.getByRole('link', { name: 'Code reviews' }).click();
  await lead.getByRole('tab', { name: 'Report' }).click();

  const due = member.getByRole('region', { name: 'KPIs due' });
  await expect(due).toContainText('No data');
  for (const value of ['6', '9']) {
    await button(due, 'Log Code reviews for Khoa').click();
    await modal(member).getByLabel('Value').fill(value);
    await member.keyboard.press('Enter');
    await expect(modal(member)).toBeHidden();
  }
  await expect(due).toContainText('75%');
  await expect(lead.getByRole('list', { name: 'Periods' })).toContainText('15 of 2075%');
  await expect(lead.getByRole('list', { name: 'Logs' }).getByRole('listitem')).toHaveCount(2);
  await lead.getByRole('img', { name: /against the target/ }).click();
  await expect(lead.getByRole('heading', { name: /^Logs of \d\d\/\d\d\/\d{4}$/ })).toBeVisible();
  await expectWellMade(lead);

  // A value logged under last week's report is last week's, and a large one fits its line.
  await drawer(lead).getByLabel('Week', { exact: true }).click();
  await lead.getByRole('option').nth(1).click();
  await button(drawer(lead), 'Log Code reviews for Khoa').click();
  await modal(lead).getByLabel('Value').fill('1,250,000');
  await lead.keyboard.press('Enter');
  const periods = lead.getByRole('list', { name: 'Periods' });
  await expect(periods).toContainText('1.25M of 20');
  expect(await periods.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);

  await due.getByRole('link').click();
  await expect(member).toHaveURL(/workspace\/kpi\//);
  await expect(member.getByLabel('Target')).toBeDisabled();
});

test('a lead sets a goal, and sees the progress that its assignee logs', async ({ cast, open }) => {
  const assignee = await addPerson(cast.admin, { name: 'Uyên' });
  const member = await open(assignee, '/goal-management?scope=ME');
  const lead = await open(cast.lead, '/goal-management/create');
  await lead.getByLabel('Goal name').fill('Mentor a newcomer');
  await button(drawer(lead), 'Create').click();
  await expect(drawer(lead).getByRole('alert')).toHaveText([
    'Impact type is required',
    'Due date is required',
  ]);
  await choose(drawer(lead), 'Impact type', 'Personal');
  await choose(drawer(lead), 'Assignee', 'Uyên');
  await drawer(lead).getByLabel('Due date').click();
  await lead.keyboard.press('Enter');
  await button(drawer(lead), 'Create').click();
  await expectToast(lead, 'Goal has been created successfully');

  for (const page of [lead, member]) {
    await page.getByRole('link', { name: 'Mentor a newcomer' }).click();
    await page.getByRole('tab', { name: 'Goal Progress (0)' }).click();
  }
  await button(member, 'Log progress').click();
  await expect(editor(modal(member))).toBeFocused();
  await button(modal(member), 'Save').click();
  await expect(modal(member).getByRole('alert')).toHaveText('Description cannot be empty');
  await editor(modal(member)).click();
  await member.keyboard.type('We have met twice');
  await button(modal(member), 'Save').click();
  await expect(lead.getByRole('tab', { name: 'Goal Progress (1)' })).toBeVisible();
  await expect(drawer(lead).getByRole('article')).toContainText('We have met twice');
  await expectWellMade(lead);
});
