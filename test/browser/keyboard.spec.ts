import {
  addSubtask,
  addTask,
  addTasks,
  editTask,
  paragraphs,
  readTask,
} from '../support/factories';
import { addBug, addComment } from '../support/work';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  comment,
  drag,
  drawer,
  enter,
  expectLane,
  expectToast,
  expectWellMade,
  fromMenu,
  lane,
  modal,
  nameBox,
  press,
} from './support/screen';

test('the palette finds, goes and does, and guards unsaved changes', async ({
  cast,
  world,
  open,
}) => {
  const name = `Sửa lỗi đăng nhập ${world.project.prefix}`;
  const task = await addTask(cast.lead, world.goal, { name, description: paragraphs('On Safari') });
  const note = await addComment(cast.lead, world.goal, {
    content: `Ocelot ${world.project.prefix}`,
  });
  const page = await open(cast.member, `${world.board}?priority=20MEDIUM`);
  await card(page, name).focus();
  await enter(page, 'Control+k', task.prefix_code);
  await expect(nameBox(page)).toHaveValue(name);
  await press(page, 'Escape');
  await expect(drawer(page)).toBeHidden();

  await press(page, 'Control+k');
  await page.keyboard.type(`sua loi safari ${world.project.prefix}`);
  await expect(page.getByRole('option')).toHaveText([/Sửa lỗi đăng nhập.*On Safari/]);
  await expectWellMade(page);
  await press(page, 'Enter');
  await expect(page).toHaveURL(`${world.taskPath(task)}?priority=20MEDIUM`);

  await nameBox(page).fill('Typing c and ? does nothing');
  await press(page, 'c', '?');
  await enter(page, 'Control+k', note.content);
  await expect(modal(page)).toContainText('Want to close this?');
  await button(modal(page), 'Yes, quit now').click();
  await expect(comment(page, note.content)).toBeVisible();
  await press(page, 'Escape');
  await expect(drawer(page)).toBeHidden();

  await enter(page, '/', 'blockers');
  await expect(page).toHaveURL(/t=blockers/);
  await press(page, 'b');
  await expect(page.getByLabel('Bug title')).toBeFocused();
  await press(page, 'Escape');
  await expect(drawer(page)).toBeHidden();

  await press(page, '?');
  await expect(modal(page)).toContainText('Assign to me');
  await expectWellMade(page);
  await modal(page).getByRole('checkbox').uncheck();
  await press(page, 'Escape', 'c', 'Control+k');
  await expect(page.locator('.palette')).toBeVisible();
  await expect(drawer(page)).toBeHidden();
});

test('a board is worked by keys, one task or many, and each change can be undone', async ({
  cast,
  world,
  open,
}) => {
  const [one, two] = await addTasks(cast.lead, world.goal, ['One', 'Two', 'Three']);
  await addTask(cast.lead, world.goal, { name: 'Doing', status: 'IN_PROGRESS' });
  const bug = await addBug(cast.lead, world.project, { title: 'Crash' });
  const page = await open(cast.member, world.board);
  await expectLane(page, 'To do', ['One', 'Two', 'Three']);
  await expectLane(page, 'In progress', ['Doing']);

  await press(page, 'j', 'ArrowRight');
  await expect(card(page, 'Doing')).toBeFocused();
  await press(page, 'h', 'ArrowDown');
  await enter(page, 's', 'compl');
  await expectLane(page, 'Completed', ['Two']);
  await expect(card(page, 'Two')).toBeFocused();
  await expectToast(page, `${two.prefix_code} has been moved to Completed.`);
  await press(page, 'Control+z');
  await expectLane(page, 'To do', ['One', 'Two', 'Three']);
  await expectToast(page, `The change to ${two.prefix_code} has been undone.`);
  await expect(card(page, 'Two')).toBeFocused();

  await press(page, 'k', 'x');
  await card(page, 'Three').click({ modifiers: ['Shift'] });
  await expect(page.locator('.bulk-bar')).toContainText('3 selected');
  await expectWellMade(page);
  await enter(page, 'a', 'freelancer');
  await expectToast(page, '3 tasks have been updated');
  expect(await readTask(cast.lead, one)).toMatchObject({ member_ids: [cast.freelancer.id] });

  await button(page.locator('.bulk-bar'), 'Delete').click();
  await button(modal(page), 'Delete').click();
  await expectLane(page, 'To do', []);
  await button(page.locator('.toast', { hasText: '3 tasks have been deleted.' }), 'Undo').click();
  await expectLane(page, 'To do', ['One', 'Two', 'Three']);
  await button(page, 'Clear the selection').click();

  await drag(page, card(page, 'Two'), lane(page, 'In progress'));
  await button(page.locator('.toast', { hasText: 'moved to In progress' }), 'Undo').click();
  await expectLane(page, 'To do', ['One', 'Two', 'Three']);

  // Undo must not take a colleague's later change with it.
  page.allowErrors(/status of 409/);
  await card(page, 'One').focus();
  await enter(page, 'p', 'urgent');
  await expectToast(page, `${one.prefix_code} has been updated`);
  await editTask(cast.lead, one, { priority: '10LOW' });
  await press(page, 'Control+z');
  await expectToast(page, `Cannot undo that. Someone has changed ${one.prefix_code} since.`);
  await expect(card(page, 'One').getByLabel('Low priority')).toBeVisible();

  await enter(page, '/', 'bugs');
  await expectLane(page, 'Backlog', ['Crash']);
  await press(page, 'j');
  await enter(page, 's', 'resolved');
  await expectLane(page, 'Resolved', ['Crash']);
  await button(
    page.locator('.toast', { hasText: `${bug.prefix_code} has been updated` }),
    'Undo',
  ).click();
  await expectLane(page, 'Backlog', ['Crash']);
});

test('colleagues see each other, and what one deletes the other restores', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Fragile' });
  await addSubtask(cast.lead, task);
  const [lead, member] = [
    await open(cast.lead, world.board),
    await open(cast.member, world.taskPath(task)),
  ];
  await expect(lead.getByRole('img', { name: 'Also here: Member' })).toBeVisible();
  await expect(nameBox(member)).toBeVisible();
  await expect(drawer(member).locator('.presence')).toBeHidden();
  await card(lead, 'Fragile').click();
  await expect(drawer(member).getByRole('img', { name: 'Also here: Lead' })).toBeVisible();
  await button(drawer(lead).locator('.drawer-foot'), 'Close').click();
  await expect(drawer(member).locator('.presence')).toBeHidden();

  await button(lead, 'Trash').click();
  await expect(drawer(lead)).toContainText('The trash is empty');
  await fromMenu(member, 'Remove task');
  await button(modal(member), 'Delete').click();
  await expect(drawer(lead)).toContainText(
    'Task with 1 sub-task · Member · Just now · 30 days left',
  );
  await expectWellMade(lead);
  await button(lead, 'Restore Fragile').click();
  await expectToast(lead, 'Fragile has been restored.');
  await expectLane(member, 'To do', ['Fragile']);

  await member.close();
  await expect(lead.locator('.presence')).toBeHidden();
});
