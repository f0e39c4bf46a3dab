import { PASSWORD } from '../support/caller';
import { addPerson, addTask, editProject } from '../support/factories';
import { addBug, addComment } from '../support/work';
import { expect, test } from './support/fixtures';
import {
  bell,
  button,
  card,
  choose,
  comment,
  drag,
  drawer,
  expectHistory,
  expectLane,
  expectLive,
  expectPicture,
  expectToast,
  expectWellMade,
  fromMenu,
  lane,
  modal,
  pickFiles,
  PICTURE,
  say,
} from './support/screen';

test('a client files a bug with a screenshot, and it is assigned, discussed, fixed and resolved', async ({
  cast,
  world,
  open,
}) => {
  const engineer = await addPerson(cast.admin, { name: 'Engineer' });
  await editProject(cast.lead, world.project, { member_ids: [engineer.id] });
  const lead = await open(cast.lead, `${world.board}?t=bugs`);
  const desk = await open(engineer, '/');
  await expect(bell(desk)).toHaveAccessibleName('Notifications: 1 unread');

  const client = await open(null, `/sign-in/project/${world.project.id}`);
  const received = [];
  client.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(payload)),
  );
  await client.getByLabel('E-mail').fill(cast.client.member.email);
  await client.getByLabel('Password').fill(PASSWORD);
  await client.keyboard.press('Enter');
  await client.getByRole('tab', { name: 'Bugs' }).click();
  await button(client, 'New bug').first().click();
  await client.getByLabel('Bug title').fill('Wrong total');
  await expect(client.getByRole('combobox', { name: 'Feature' })).toHaveText('General');
  await expect(client.getByRole('combobox', { name: 'Assignee' })).toBeDisabled();
  await pickFiles(client, 'Add screenshots', PICTURE);
  await expectPicture(client.getByAltText('Screenshot 1'));
  await expectWellMade(client);
  await button(client, 'Create').click();
  await expectToast(client, 'Bug has been created');
  await client.getByRole('link', { name: 'Wrong total' }).click();

  await button(card(lead, 'Wrong total'), 'Assignee: nobody').click();
  await lead.getByRole('option', { name: 'Engineer' }).click();
  await expect(bell(desk)).toHaveAccessibleName('Notifications: 2 unread');
  await expect(lane(desk, 'Today')).toContainText('Wrong total');
  await bell(desk).click();
  await desk.getByRole('link', { name: /Lead assigned you to .* Wrong total/ }).click();
  await expectPicture(desk.getByAltText('Screenshot 1'));
  await say(desk, 'Our rounding is at fault');
  await lead.getByRole('link', { name: 'Wrong total' }).click();
  await button(comment(lead, 'Our rounding'), 'Reply').click();
  await say(lead, 'Keep that between us');
  await expect(comment(desk, 'between us')).toContainText('Our rounding is at fault');

  await choose(desk, 'Status', 'RTT on Production');
  await expectToast(desk, /-\d+ has been updated/);
  await button(client, 'Mark as resolved').click();
  await expect(desk.getByRole('combobox', { name: 'Status' })).toHaveText('Resolved');
  await expectHistory(
    client,
    'Client reported the bug',
    'set the assignee to Engineer',
    'marked it as resolved',
  );

  await client.keyboard.press('Escape');
  await bell(client).click();
  await expect(client.locator('.inbox')).toContainText('Engineer asks for a retest of');
  await expect(client.locator('body')).not.toContainText(/rounding|between us|omment/);
  expect(received.join()).toContain('Wrong total');
  expect(received.join()).not.toMatch(/rounding|between us|comment/);
});

test('a task becomes a bug and back, and its old link and comments follow', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Really a fault' });
  await addComment(cast.member, task, { content: 'Seen on Safari' });
  const [page, watcher] = [
    await open(cast.lead, world.taskPath(task)),
    await open(cast.member, world.taskPath(task)),
  ];
  await expectLive(watcher);

  await fromMenu(page, 'Convert to bug');
  await button(modal(page), 'Convert').click();
  await expect(modal(page)).toContainText('Severity is required');
  await choose(modal(page), 'Severity', 'Major');
  await button(modal(page), 'Convert').click();
  await expectToast(page, 'Task has been converted to bug');
  await expect(watcher.getByRole('link', { name: 'Open the bug' })).toBeVisible();

  watcher.allowErrors(/404/);
  await watcher.reload();
  await expect(watcher).toHaveURL(`${world.board}/bug/${task.id}?t=bugs`);
  await expect(drawer(watcher)).toContainText(task.prefix_code);
  await expect(comment(watcher, 'Seen on Safari')).toBeVisible();

  await fromMenu(page, 'Convert bug to task');
  await page.getByRole('tab', { name: 'New goal' }).click();
  await button(modal(page), 'Convert').click();
  await expect(modal(page)).toContainText('Goal name cannot be empty!');
  await page.getByLabel('Goal name').fill('Polish');
  await choose(modal(page), 'Goal type', 'UI');
  await button(modal(page), 'Convert').click();
  await expectToast(page, 'Bug has been converted to task');
  await expect(comment(page, 'Seen on Safari')).toContainText('Internal');
  await expect(page.getByRole('combobox', { name: 'Goal' })).toHaveText('Polish');
  await expectHistory(
    page,
    'created the task',
    'converted the task to a bug',
    'converted the bug to a task',
  );
});

test('bugs are filed under a new feature, dragged, filtered and changed together', async ({
  cast,
  world,
  open,
}) => {
  await addBug(cast.lead, world.project, { title: 'Older' });
  const page = await open(cast.member, `${world.board}/bug/create`);
  await page.getByLabel('Record link').fill('not a link');
  await page.getByLabel('Estimation').fill('');
  await button(page, 'Create').click();
  for (const message of [
    'Title is required',
    'Feature is required',
    'Record link is invalid',
    'Estimation is required',
  ])
    await expect(drawer(page)).toContainText(message);
  await page.getByLabel('Bug title').fill('Newer');
  await page.getByLabel('Record link').fill('example.com/recording');
  await page.getByLabel('Estimation').fill('2');
  await choose(page, 'Feature', 'Basket');
  await expect(page.getByRole('combobox', { name: 'Feature' })).toHaveText('Basket');
  await button(page, 'Create').click();
  await expect(card(page, 'Newer')).toContainText(/Basket.*Estimation: 2h/);

  await drag(page, page.getByRole('link', { name: 'Newer' }), lane(page, 'RTT on Staging'));
  await button(card(page, 'Newer'), 'Resolve').click();
  await expect(lane(page, 'RTT on Staging').locator('[data-resolved="true"]')).toBeVisible();
  await expectWellMade(page);

  await page.getByRole('tab', { name: 'List' }).click();
  await page.getByLabel('Select Older').check();
  await page.getByLabel('Select Newer').click({ modifiers: ['Shift'] });
  await button(page.locator('.bulk-bar'), 'Status').click();
  await page.getByRole('option', { name: 'In progress' }).click();
  await expectToast(page, '2 bugs have been updated');
  await expectLane(page, 'In progress', ['Newer', 'Older']);
  await page.getByLabel('Find').fill('older');
  await expectLane(page, 'In progress', ['Older']);
  await expect(page.getByText('1 selected')).toBeVisible();
  await page.getByLabel('Select Older').press('Escape');
  await expect(page.locator('.bulk-bar')).toBeHidden();

  await addBug(cast.lead, world.project, { title: 'Older still', status: 'PRODUCTION' });
  await button(page, 'Resolve').press('Enter');
  await expect(lane(page, 'Resolved').getByRole('link', { name: 'Older still' })).toBeFocused();
});
