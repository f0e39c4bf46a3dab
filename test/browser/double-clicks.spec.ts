import { addDocument } from '../support/documents';
import { addTask, readTask } from '../support/factories';
import { addRelease, ASK } from '../support/releases';
import { addBug, addDeliverable } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import { button, card, drawer, expectToast, holdRequests, modal, nameBox } from './support/screen';

function writesOf(page) {
  const writes = [];
  // A page tells of its browser's language by itself.
  const isWrite = (request) => request.method() !== 'GET' && !request.url().endsWith('/locale');
  page.on('request', (request) => isWrite(request) && writes.push(request.url()));
  return writes;
}

/** The page has time to change between the presses, which carry their own times: a busy machine cannot part them. */
async function pressTwice(page, press) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await press(session, start, 1);
  await page.waitForTimeout(100);
  await press(session, start + 0.1, 2);
}

async function doubleClick(target, position?) {
  await target.hover({ position });
  const box = await target.boundingBox();
  const [x, y] = [box.x + (position?.x ?? box.width / 2), box.y + (position?.y ?? box.height / 2)];
  await pressTwice(target.page(), async (session, timestamp, clickCount) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount,
        timestamp,
      });
  });
}

async function doubleTap(target) {
  const { x, y } = await target.boundingBox();
  await pressTwice(target.page(), async (session, timestamp) => {
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [{ x: x + 8, y: y + 8 }]);
    await touch('touchEnd', []);
  });
}

const ENTER = { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
const SPACE = { key: ' ', text: ' ', windowsVirtualKeyCode: 32 };

async function doubleKey(target, key) {
  await target.focus();
  await pressTwice(target.page(), async (session, timestamp) => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, ...key, timestamp });
  });
}

test('a double click acts once, and leaves open what it opened', async ({ cast, world, open }) => {
  const task = await addTask(cast.lead, world.goal, { name: 'Pay by card' });
  const bug = await addBug(cast.lead, world.project, { status: 'PRODUCTION' });
  const document = await addDocument(cast.lead, world.project);
  const page = await open(cast.lead, world.board);
  const writes = writesOf(page);

  // The second half lands on the drawer's backdrop.
  await doubleClick(card(page, 'Pay by card'), { x: 12, y: 40 });
  await doubleClick(button(drawer(page), 'Mark as complete'));
  await expect(button(drawer(page), 'Completed')).toBeEnabled();
  await doubleClick(button(drawer(page), 'More actions'));
  await doubleClick(page.getByRole('menuitem', { name: 'Move task', exact: true }));
  await doubleClick(button(modal(page), 'Cancel'));
  await expect(modal(page)).toBeHidden();

  await doubleClick(drawer(page).getByText('Deliverable', { exact: true }));
  await expect(page.getByRole('checkbox', { name: 'Deliverable' })).toBeChecked();
  await doubleClick(drawer(page).getByText('Asked for'));
  await expect(page.getByRole('checkbox', { name: 'Deliverable' })).not.toBeChecked();
  await doubleClick(page.getByRole('combobox', { name: 'Assignee' }));
  await doubleClick(page.getByRole('option', { name: 'Member' }));
  await expect(page.getByRole('option', { name: 'Member' })).toBeChecked();
  await page.keyboard.press('Escape');

  // Text is still selected, and arrows take every click.
  await doubleClick(nameBox(page), { x: 10, y: 12 });
  await page.keyboard.type('Buy');
  await expect(nameBox(page)).toHaveValue('Buy by card');
  await page.getByLabel('Due date').click();
  const month = page.locator('.rdp-caption_label');
  const first = await month.textContent();
  await doubleClick(page.locator('.rdp-button_next'));
  await page.locator('.rdp-button_previous').click();
  await expect(month).not.toHaveText(first);
  await page.locator('.rdp-button_previous').click();
  await expect(month).toHaveText(first);
  await page.keyboard.press('Escape');
  await doubleClick(button(drawer(page), 'Save'));
  await expectToast(page, 'Task has been updated');
  expect(await readTask(cast.lead, task)).toMatchObject({ status: 'COMPLETED' });
  await button(drawer(page), 'Close').first().click();
  await doubleClick(button(page, 'Next week'));
  await expect(button(page, /^Week 3/)).toBeVisible();

  await page.goto(`${world.board}/bug/${bug.id}`);
  await doubleClick(button(drawer(page), 'Mark as resolved'));
  await expect(button(drawer(page), 'Resolved')).toBeEnabled();

  await page.goto(`${world.board}/document/${document.id}`);
  await doubleKey(button(drawer(page), 'Share'), ENTER);
  await expect(button(drawer(page), 'Stop sharing')).toBeEnabled();
  await page.keyboard.press('Shift');
  await doubleKey(button(drawer(page), 'Stop sharing'), SPACE);
  await expect(button(drawer(page), 'Share')).toBeEnabled();
  await doubleKey(button(drawer(page), 'More actions'), ENTER);
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('End');
  await doubleKey(page.getByRole('menuitem').last(), ENTER);
  await expect(modal(page)).toContainText('Are you sure');
  expect(writes).toHaveLength(6);

  // Of a run of clicks, only the second of each pair is dropped.
  await page.goto('/workspace?new=payment');
  for (let row = 0; row < 3; row++) await button(drawer(page), /^Add/).first().click();
  const removers = button(page, /^Remove exp/i);
  await expect(removers).toHaveCount(4);
  await removers.first().click({ clickCount: 4 });
  await expect(removers).toHaveCount(2);

  const phone = await open(cast.lead, world.taskPath(task), PHONE);
  await doubleTap(phone.getByRole('checkbox', { name: 'Deliverable' }));
  await expect(phone.getByRole('checkbox', { name: 'Deliverable' })).toBeChecked();
});

test('a button takes no second press while its write is unanswered', async ({
  cast,
  world,
  open,
}) => {
  await addRelease(cast.lead, world.project, ASK);
  const { id } = await addDeliverable(cast.member, world.goal);

  for (const [person, path, label, outcome] of [
    [cast.client, '?t=releases', 'Confirm release', 'has been confirmed'],
    [cast.lead, `/deliverable/${id}`, 'Share with the client', 'has been shared'],
  ]) {
    const page = await open(person, world.board + path);
    const writes = writesOf(page);
    const answer = await holdRequests(page, 'PUT');
    await button(page, label).click();
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    answer();
    await expectToast(page, outcome);
    await expect(page.locator('.toast')).toHaveCount(1);
    expect(writes).toHaveLength(1);
  }
});
