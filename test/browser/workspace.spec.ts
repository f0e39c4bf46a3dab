import { dataOf, namesOf } from '../support/caller';
import {
  addPerson,
  addProject,
  addTask,
  addTasks,
  editProject,
  numbered,
  TASKS,
} from '../support/factories';
import { addBug } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  bell,
  button,
  card,
  choose,
  commentBox,
  drawer,
  expectLane,
  expectPicture,
  expectToast,
  expectWellMade,
  lane,
  nameBox,
  pickFiles,
  PICTURE,
} from './support/screen';

/** A freelancer with nothing else to do, in the world's project and in another. */
async function newcomerIn(cast, world) {
  const person = await addPerson(cast.admin, { name: 'Newcomer', permissions: ['Freelancer'] });
  await editProject(cast.lead, world.project, { freelancer_ids: [person.id] });
  const other = await addProject(cast.lead, {
    name: 'Another',
    freelancer_ids: [person.id],
    management_type: 'TASK',
    visibility: 'PRIVATE',
  });
  return { person, other };
}

test('the workspace follows work across projects, and lets go of one that is taken away', async ({
  cast,
  world,
  open,
}) => {
  const { person, other } = await newcomerIn(cast, world);
  const [page, colleague] = [
    await open(person, '/'),
    await open(cast.member, `/members/${person.id}`),
  ];
  await expect(page.getByText('Nothing to do')).toBeVisible();

  const late = await addTask(cast.lead, world.goal, {
    name: 'Late',
    member_ids: [person.id],
    deadline: '2020-01-01',
  });
  await addBug(cast.lead, other, { title: 'Due now', member_id: person.id });
  await addBug(person, world.project, { title: 'Fixed', status: 'STAGING' });
  await expectLane(page, 'Overdue', ['Late']);
  await expectLane(page, 'Today', ['Due now']);
  await expectLane(colleague, 'Waiting for their retest', ['Fixed']);
  await expect(colleague.locator('main')).not.toContainText(/Due now|Another/);
  await expectWellMade(page);

  await button(lane(page, 'Waiting for my retest'), 'Resolve').click();
  await page.getByRole('checkbox', { name: 'Complete Late' }).click();
  await expectLane(colleague, 'This week', ['Late']);
  await expect(lane(colleague, 'Waiting for their retest')).toBeHidden();
  await colleague.goto(`/members/${person.id}/task/${late.id}`);
  await expect(nameBox(colleague)).toHaveValue('Late');

  await page.getByRole('link', { name: 'Due now' }).click();
  await expect(page).toHaveURL(/workspace\/bug\//);
  await expect(commentBox(page)).toBeVisible();
  page.allowErrors(/404/);
  await editProject(cast.lead, other, { freelancer_ids: [] });
  await expect(page).toHaveURL('/workspace');
  await expect(page.getByRole('link', { name: 'Due now' })).toBeHidden();
});

test('Quick create keeps what is typed when the project changes', async ({ cast, world, open }) => {
  const { person, other } = await newcomerIn(cast, world);
  const page = await open(person, world.board, PHONE);
  await button(page, 'Quick create').click();
  await page.getByRole('menuitem', { name: 'Task' }).click();
  await nameBox(page).fill('From anywhere');
  await expect(page.getByRole('combobox', { name: 'Project' })).toHaveText('Project');
  await choose(page, 'Project', 'Another');
  await expectWellMade(page);
  await button(page, 'Create').click();
  await expectToast(page, 'Task has been created');
  await expect(page).toHaveURL(world.board);
  expect(namesOf(await dataOf(person.get(TASKS, { project_id: other.id })))).toEqual([
    'From anywhere',
  ]);
  await page.getByRole('link', { name: `Open ${other.prefix}-` }).click();
  await expect(nameBox(page)).toHaveValue('From anywhere');

  // This project has no goals, so another is asked for and not assumed.
  await page.goto(`/project-management/${other.id}?t=information`);
  await expect(page.getByRole('tab', { name: 'Information' })).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Quick create').click();
  await page.getByRole('menuitem', { name: 'Weekly goal' }).click();
  await expect(page.getByRole('combobox', { name: 'Project' })).toHaveText('Choose a project');
});

test('the bell counts, pages, marks as read and deletes', async ({ cast, world, open }) => {
  const { person } = await newcomerIn(cast, world);
  const assigned = { member_ids: [person.id] };
  for (const name of numbered(21)) await addTask(cast.lead, world.goal, { name, ...assigned });
  await addTasks(cast.lead, world.goal, numbered(200), assigned);
  const page = await open(person, '/user/profile');
  await expect(bell(page)).toHaveAccessibleName('Notifications: 24 unread');

  await bell(page).click();
  await expect(page.getByRole('heading', { name: 'Notification (24)' })).toBeVisible();
  await expect(page.locator('.notification').first()).toContainText(
    'Lead assigned you to 200 tasks',
  );
  await expectWellMade(page);
  await page.locator('.inbox-list').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.getByText('It is all, nothing more')).toBeAttached();

  for (const [action, title] of [
    ['Mark as read', 'Notification (24)'],
    ['Delete selected', 'Notification (23)'],
  ]) {
    await button(page, 'Edit').click();
    await expect(page.getByRole('heading', { name: 'Delete notification' })).toBeVisible();
    await page.getByRole('checkbox').first().check();
    await button(page, action).click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(bell(page)).toHaveAccessibleName('Notifications: 23 unread');
  }
  await button(page, 'Edit').click();
  await button(page, 'Delete all').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByRole('heading', { name: 'Notification (0)' })).toBeFocused();
  await expectToast(page, 'All notifications have been deleted.');
  await expect(page.getByText('Nothing here')).toBeVisible();
});

test("a new avatar and a project's logo appear on a client's open board", async ({
  cast,
  world,
  open,
}) => {
  const { person } = await newcomerIn(cast, world);
  await addTask(cast.lead, world.goal, { member_ids: [person.id] });
  const [page, client] = [
    await open(person, '/user/profile'),
    await open(cast.client, world.board),
  ];
  await pickFiles(page, 'Upload avatar', PICTURE);
  await expectPicture(page.locator('.picture-field img'));
  await button(page, 'Save').click();
  await expectPicture(card(client, 'Task').locator('img'));

  const lead = await open(cast.lead, `${world.board}/edit?t=information`);
  await pickFiles(lead, 'Upload logo', PICTURE);
  await expectPicture(lead.locator('.picture-field img'));
  await button(drawer(lead), 'Save').click();
  await expectPicture(client.locator('.page-heading img[data-square]'));
});
