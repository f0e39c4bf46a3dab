import { addGoal, addPerson, addTask, editProject } from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  drag,
  drawer,
  expectLane,
  expectWellMade,
  lane,
  modal,
  nameBox,
} from './support/screen';

async function review(page, item) {
  await button(page, 'Review the week').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test("a lead reads the team's feedback, closes the week, and the client gets its report", async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, { name: 'Unfinished' });
  const met = await addGoal(cast.lead, world.project, { name: 'Met', week_time_id: world.week });
  await addTask(cast.lead, met, { status: 'COMPLETED' });
  const client = await open(cast.client, '/');
  const lead = await open(cast.lead, world.board);
  await review(lead, 'Give feedback');
  await lead.getByLabel('How did the week go?').fill('Too many meetings');
  await lead.getByRole('radio', { name: '4: Good' }).check();
  await button(lead, 'Send').click();
  await review(lead, 'Feedback Analytics');
  await expect(drawer(lead)).toContainText(/1 of 3.*4 of 5.*Too many meetings/);
  await lead.keyboard.press('Escape');

  await client.goto(`${world.board}?review=report`);
  await expect(drawer(client)).toContainText('No report has been published for this week');
  await client.goto('/');
  await review(lead, 'Client report');
  await expect(drawer(lead)).toContainText('This week is not closed');
  await lead.keyboard.press('Escape');

  await review(lead, 'Close the week');
  await expect(drawer(lead).getByRole('checkbox', { name: 'Unfinished' })).toBeChecked();
  await button(drawer(lead), 'Close the week').click();
  await expect(lead.locator('.carried-over')).toContainText('Unfinished');
  await expectLane(lead, 'To do', []);
  await expect(lead.locator('.goal-card', { hasText: 'Checkout' })).toContainText('0/1 tasks');

  await review(lead, 'Client report');
  await lead.getByLabel('Summary').fill('Checkout slips a week');
  await button(drawer(lead), 'Publish').click();
  await button(modal(lead), 'Publish').click();
  await client.locator(`a[href*="${world.project.id}"][href$="review=report"]`).click();
  await expect(drawer(client)).toContainText(
    /Checkout slips a week.*1 of 2.*Goals missedCheckout0\/1 tasks/,
  );
  await expectWellMade(client);
});

test('design work shows in its zone and its report, and points lead to a bonus', async ({
  cast,
  world,
  open,
}) => {
  const name = `Designer ${world.project.id.slice(0, 6)}`;
  const designer = await addPerson(cast.admin, { name, roleCode: 'DESIGNER' });
  await editProject(cast.lead, world.project, { member_ids: [designer.id] });
  const task = await addTask(cast.lead, world.goal, {
    name: `Logo of ${name}`,
    member_ids: [designer.id],
    estimate_hour: 6,
  });

  const page = await open(designer, '/designer-zone');
  await expect(lane(page, name)).toContainText('6h in tasks');
  await button(page, name).click();
  await expectLane(page, 'To do', [task.name]);
  await drag(page, card(page, task.name), lane(page, 'Completed'));
  await button(page, 'Undo').click();
  await expectLane(page, 'To do', [task.name]);
  await expect(page.getByText('has been undone')).toBeVisible();
  await drag(page, card(page, task.name), lane(page, 'Completed'));
  await expectLane(page, 'Completed', [task.name]);
  await expectWellMade(page);
  await page.goto(`/reports/players/${designer.id}`);
  await page.getByRole('link', { name: 'Completed 6h' }).click();
  await drawer(page).getByRole('link', { name: task.name }).click();
  await expect(nameBox(page)).toHaveValue(task.name);
  await page.keyboard.press('Escape');
  await expect(drawer(page)).toContainText('In all 6h');
  await page.keyboard.press('Escape');

  const admin = await open(cast.admin, `/system-settings/member-points?q=${name}`);
  await button(admin, `Adjust ${name}'s points`).click();
  await admin.getByLabel('Points', { exact: true }).fill('12');
  await admin.getByLabel('Reason').fill('A fine logo');
  await button(modal(admin), 'Adjust').click();
  await expect(page.getByRole('link', { name: 'Points 12.00' })).toBeVisible();
  await admin.goto(`/leaderboard/players?date=${world.week}`);
  await admin.getByRole('link', { name }).click();
  await expect(drawer(admin)).toContainText('A fine logo+12.00');
  await admin.keyboard.press('Escape');
  await admin.getByRole('tab', { name: 'Project' }).click();
  await expect(admin.getByRole('columnheader', { name: 'Goals completed' })).toBeVisible();

  await admin.goto(`/member-bonus?month=${world.week.slice(0, 7)}`);
  await button(admin, 'Propose a bonus').click();
  await admin.getByLabel('Pool').fill('500000');
  await button(admin, 'Propose').click();
  await expect(admin.getByText("once the month's last week is posted")).toBeVisible();
  await expect(button(admin, 'Approve')).toHaveCount(0);
  await expectWellMade(page);
});
