import { addTask, GOALS } from '../support/factories';
import { GIF } from '../support/files';
import { remove } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  card,
  expectToast,
  expectWellMade,
  modal,
  nameBox,
  pickFiles,
} from './support/screen';

test("a phone's board starts with cards, and no toast covers the comment box", async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, { name: 'Pay by card', status: 'TO_DO' });
  const page = await open(cast.lead, world.board, PHONE);
  await expect(page.locator('.goal-card')).toBeVisible();
  expect((await card(page, 'Pay by card').boundingBox()).y).toBeLessThan(290);

  await button(page, 'Filters and tools').tap();
  await page.getByLabel('Find').fill('card');
  await expect(button(page, 'Filters and tools: filtered')).toBeVisible();
  await expect(button(page, 'New goal')).toBeVisible();
  await expectWellMade(page);

  await page.getByRole('link', { name: 'Pay by card' }).tap();
  for (const width of [390, 900, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await button(page, 'Internal: hide from clients').scrollIntoViewIfNeeded();
    await button(page, 'Copy link').click();
    await expectToast(page, 'Copy task URL');
    const [toast, box] = [
      await page.locator('.toasts').boundingBox(),
      await page.locator('.new-comment').boundingBox(),
    ];
    expect(toast.y + toast.height < box.y || toast.x + toast.width < box.x).toBe(true);
    await nameBox(page).scrollIntoViewIfNeeded();
    const name = await nameBox(page).boundingBox();
    // With room for two more toasts.
    expect(toast.y - 120).toBeGreaterThan(name.y + name.height);
  }

  // Only an attachment is unsent, and the task goes with its goal.
  page.allowErrors(/40[49]/);
  await page.setViewportSize({ width: 390, height: 600 });
  await pickFiles(page, 'Attach files', { name: 'moving.gif', mimeType: 'image/gif', buffer: GIF });
  await page.getByAltText('moving.gif').scrollIntoViewIfNeeded();
  await remove(cast.lead, GOALS, world.goal);
  await expect(button(page, 'Restore it from the trash')).toBeInViewport();
  await button(page, 'Restore it from the trash').tap();
  await expect(modal(page)).toContainText('Restore the goal too?');
  await button(modal(page), 'Restore').click();
  await expect(page.getByAltText('moving.gif')).toBeAttached();
});
