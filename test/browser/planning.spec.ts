import { addTask } from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  choose,
  drawer,
  editor,
  expectHistory,
  expectPicture,
  expectToast,
  fromMenu,
  lane,
  modal,
  pickFiles,
  PICTURE,
} from './support/screen';

test('a blocker is raised from a goal, gets steps, and is read-only for the client', async ({
  cast,
  world,
  open,
}) => {
  const [page, client] = [
    await open(cast.member, `${world.board}/goal/${world.goal.id}`),
    await open(cast.client, world.board),
  ];
  await fromMenu(page, 'Add blocker');
  await expect(page.getByRole('tab', { name: 'Steps' })).toBeDisabled();
  await page.getByLabel('Blocker name').fill('No keys');
  await button(page, 'Create').click();
  await expect(drawer(page)).toContainText('Description is required');
  await editor(page).fill('The provider has not sent them');
  await button(page, 'Create').click();
  await expectToast(page, 'Create blocker successfully!');
  await expect(client.locator('.goal-card')).toContainText('Blocked');

  await lane(page, 'Blockers').getByRole('link', { name: 'No keys' }).click();
  await page.getByRole('tab', { name: 'Steps' }).click();
  await page.getByLabel('New step').fill('Asked again');
  await choose(page, 'Status', 'Completed');
  await button(page, 'Save').click();
  await expect(drawer(page)).toContainText(
    'Your steps have not been saved yet. Please Create it before pressing Save',
  );
  await button(page, 'Create').click();
  await expectToast(page, 'Step Asked again has been created.');
  await button(page, 'Save').click();
  await expectToast(page, 'Blocker No keys has been updated.');
  await button(page, 'Edit Asked again').click();
  await page.keyboard.type(', twice');
  await page.evaluate(() => history.back());
  await button(modal(page), 'No, stay here').click();
  await page.locator('.step input').press('Escape');
  await expect(button(page, 'Edit Asked again')).toBeFocused();
  await expect(client.locator('.goal-card')).not.toContainText('Blocked');
  await expectHistory(page, 'changed the status from Created to Completed');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(`${world.board}/goal/${world.goal.id}`);

  await client.getByRole('tab', { name: 'Blockers' }).click();
  await client.getByRole('link', { name: 'No keys' }).click();
  await client.getByRole('tab', { name: 'Steps' }).click();
  await client.reload();
  await expect(client.locator('.step')).toBeVisible();
  await expect(client.locator('.step')).toContainText(/Asked again.*\d\d:\d\d - \d\d\/\d\d\/\d\d/);
  await expect(drawer(client).locator('input, .step button, .button-primary')).toHaveCount(0);
});

test('a deliverable is handed in, shared, sent back, and accepted', async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, {
    name: 'Logo',
    is_deliverable: true,
    member_ids: [cast.member.id],
  });
  const tab = `${world.board}?t=deliverables`;
  const [member, lead, client] = [
    await open(cast.member, `${world.board}?view=list`),
    await open(cast.lead, tab),
    await open(cast.client, tab),
  ];
  const box = member.getByRole('checkbox', { name: 'Complete Logo' });

  await box.click();
  await button(member, 'Complete task').click();
  await expect(modal(member)).toContainText('Deliverable cannot be empty');
  await member.getByRole('tab', { name: 'File' }).click();
  await pickFiles(member, 'Choose a file', PICTURE);
  await expect(member.getByRole('link', { name: PICTURE.name })).toBeVisible();
  await button(member, 'Complete task').click();
  await expect(box).toBeChecked();

  await lead.getByRole('link', { name: 'Logo' }).click();
  await expect(client.getByText('No deliverables yet')).toBeVisible();
  await button(lead, 'Share with the client').click();
  await client.getByRole('link', { name: 'Logo' }).click();
  await expectPicture(drawer(client).getByAltText(PICTURE.name));
  await button(client, 'Ask for changes').click();
  await client.getByLabel('What should change?').fill('Bluer, please');
  await button(modal(client), 'Send').click();
  await expect(box).not.toBeChecked();
  await expect(drawer(lead)).toContainText('Client: Bluer, please');

  client.allowErrors(/404/);
  await box.click();
  await expect(modal(member)).toContainText('Changes requested: Bluer, please');
  await member.getByRole('tab', { name: 'Link' }).click();
  await member.getByRole('textbox', { name: 'Link' }).fill('example.com/blue');
  await member.keyboard.press('Enter');
  await button(lead, 'Share with the client').click();
  await expect(
    drawer(client).getByRole('link', { name: 'https://example.com/blue' }),
  ).toBeVisible();
  await expect(drawer(client)).toContainText('Asked earlier by Client: Bluer, please');
  await button(client, 'Accept').click();
  await expect(drawer(lead)).toContainText('Accepted');
});

test("a milestone's progress follows its goals", async ({ cast, world, open }) => {
  const page = await open(cast.lead, `${world.board}?t=information`);
  await button(page, 'Add milestone').click();
  await page.keyboard.type('Launch');
  // A stray click beside a form must not throw away what is typed in it.
  await page.mouse.click(5, 5);
  await button(modal(page), 'Create').click();
  await expect(page.locator('.milestone')).toContainText('0/0 goals');

  const goal = await open(cast.member, `${world.board}/goal/${world.goal.id}`);
  await choose(goal, 'Milestone', 'Launch');
  await choose(goal, 'Status', 'Completed');
  await button(goal, 'Save').click();
  await expect(page.locator('.milestone')).toContainText('1/1 goals');
  await button(page, 'Launch').click();
  await page.getByRole('link', { name: 'Checkout' }).click();
  await expect(page.getByLabel('Goal name')).toHaveValue('Checkout');
});
