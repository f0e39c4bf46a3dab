import { dataOf } from '../support/caller';
import { addPerson, addTask, editProject } from '../support/factories';
import { addBonus, BONUSES } from '../support/points';
import { expect, PHONE, test } from './support/fixtures';
import { button, drawer, expectWellMade, modal } from './support/screen';

test('own estimates wait for a lead, who confirms them in the workspace and by closing the week', async ({
  cast,
  world,
  open,
}) => {
  const lead = await addPerson(cast.admin, { name: 'Bình Trần' });
  const chi = await addPerson(cast.admin, { name: 'Chi Lê' });
  await editProject(cast.lead, world.project, { tech_lead_id: lead.id, member_ids: [chi.id] });
  const done = { member_ids: [chi.id], status: 'COMPLETED' };
  const given = await addTask(cast.lead, world.goal, { ...done, name: 'Given', estimate_hour: 8 });
  await addTask(chi, world.goal, { ...done, name: 'Fair', estimate_hour: 3 });
  await addTask(chi, world.goal, { ...done, name: 'Made up', estimate_hour: 99 });

  const page = await open(lead, '/workspace');
  const panel = page.getByRole('region', { name: 'Hours to confirm' });
  await expect(panel.getByRole('article')).toHaveCount(2);
  const own = await open(chi, world.taskPath(given));
  await own.getByLabel('Estimation').fill('12');
  await button(drawer(own), 'Save').click();
  await expect(drawer(own).getByRole('note')).toContainText('4h of 12h unconfirmed');
  await expect(drawer(own).getByRole('button', { name: /^Confirm/ })).toHaveCount(0);
  await expect(panel.getByRole('article').first()).toContainText('4h of 12h');
  await expectWellMade(page);

  await panel
    .getByRole('button', { name: /^Confirm/ })
    .first()
    .dblclick({ delay: 150 });
  await expect(drawer(own).getByRole('note')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(drawer(own).getByRole('note')).toContainText('4h of 12h unconfirmed');
  await panel.getByRole('button', { name: /^Confirm all 3/ }).click();
  await expect(panel).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(panel.getByRole('article').first()).toContainText(world.project.name);
  await button(panel, `Confirm Chi Lê's share of ${given.prefix_code}`).click();
  await expect(drawer(own).getByRole('note')).toHaveCount(0);
  await own.goto(`/reports/players/${chi.id}?period=WEEK`);
  await own.getByRole('link', { name: 'Unconfirmed 102h' }).click();
  await expect(drawer(own)).toContainText('In all 102h');
  await own.setViewportSize(PHONE.viewport);
  expect((await drawer(own).getByText('Made up').boundingBox()).width).toBeGreaterThan(300);

  await page.goto(`${world.board}?review=close`);
  await expect(drawer(page).getByRole('group', { name: 'Chi Lê' })).toContainText('Over: 102h');
  await expect(drawer(page).getByRole('checkbox', { checked: true })).toHaveCount(0);
  await drawer(page).getByRole('checkbox', { name: 'Fair' }).check();
  await expectWellMade(page);
  await button(drawer(page), 'Close the week').click();
  await expect(drawer(own)).toContainText('In all 99h');
  await page.goto('/workspace');
  await panel.getByRole('button', { name: /^Decline/ }).click();
  await expect(panel).toHaveCount(0);
  await drawer(own).getByRole('link', { name: 'Made up' }).click();
  await expect(drawer(own).getByRole('note')).toContainText('99h declined');
});

test('an exec approves the bonus that an admin proposed', async ({ cast, open }) => {
  const earner = await addPerson(cast.admin, { name: 'Earner' });
  const { id, month } = await addBonus(cast.admin, earner);
  const other = await addPerson(cast.admin, { permissions: ['Member', 'Admin'] });
  const nothing = { member_id: cast.admin.id, amount: 0, reason: 'No points' };
  await dataOf(other.post(`${BONUSES}/${id}/adjust`, nothing));
  await dataOf(cast.admin.post(BONUSES, { month, pool: 1000 }));
  const own = await open(earner, `/reports/players/${earner.id}`);
  const admin = await open(cast.admin, `/member-bonus?month=${month}`);
  await expect(admin.getByText('Another admin or an exec must approve it')).toBeVisible();
  await expect(button(admin, 'Approve')).toHaveCount(0);
  await expect(admin.getByRole('row', { name: cast.admin.member.name })).not.toContainText('false');

  const exec = await open(cast.exec, `/member-bonus?month=${month}`);
  await button(exec, 'Approve').click();
  await expect(button(exec, 'Propose again')).toHaveCount(0);
  await button(modal(exec), 'Approve').click();
  await expect(admin.getByText('Exec approved this pool of 1,000đ')).toBeVisible();
  await expect(own.getByText('1,000đ')).toBeVisible();
  await expectWellMade(exec);
});
