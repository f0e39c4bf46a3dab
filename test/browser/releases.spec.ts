import { addBug } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  drawer,
  expectLane,
  expectToast,
  expectWellMade,
  lane,
  modal,
} from './support/screen';

test('a release gets items and bugs, is sent back, and is confirmed', async ({
  cast,
  world,
  open,
}) => {
  await addBug(cast.lead, world.project, { title: 'Wrong total' });
  const tab = `${world.board}?t=releases`;
  const [page, client] = [await open(cast.member, tab), await open(cast.client, tab, PHONE)];
  await button(page, 'New release').first().click();
  await page.getByLabel('Name', { exact: true }).fill('Launch');
  await button(page, 'Create').click();
  await expectToast(page, 'release has been created successfully!');
  await button(page, 'Add item').click();
  await page.getByLabel('Add item').fill('Pay by card\nInvoices');
  await page.keyboard.press('Enter');
  await expectLane(client, 'Launch', ['Pay by card', 'Invoices']);

  await page.getByRole('link', { name: 'Pay by card' }).click();
  await button(drawer(page), 'Mark as complete').click();
  await expect(lane(client, 'Launch')).toContainText('1/2');
  await page.getByRole('tab', { name: 'Issues (0)' }).click();
  await button(page, 'Link bugs').click();
  await modal(page).getByRole('checkbox').check();
  await button(page, 'Link 1 bug').click();
  await expectToast(page, 'Link bugs successfully!');
  await page.getByRole('link', { name: 'Wrong total' }).click();
  await expect(page).toHaveURL(/\/release\/[^/]+\/bug\//);
  await expect(page.getByLabel('Bug title')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tab', { name: 'Issues (1)' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expectWellMade(page);
  await page.keyboard.press('Escape');

  const ask = async () => {
    await page.getByRole('button', { name: 'Change the status' }).click();
    await page.getByRole('option', { name: 'Client confirming' }).click();
  };
  await ask();
  await button(client, 'Send back').click();
  await client.getByLabel('Reason').fill('Invoices are missing');
  await button(modal(client), 'Send back').click();
  await expect(lane(page, 'Launch')).toContainText('Invoices are missing');
  await page.getByLabel('Select Invoices').check();
  await button(page, 'Mark as complete').click();
  await expect(lane(client, 'Launch')).toContainText('2/2');
  await ask();
  await button(client, 'Confirm release').click();
  await expect(lane(page, 'Launch')).toContainText('Confirmed by Client');
  await expectWellMade(client);

  await page.goto(`/releases?project=${world.project.id}`);
  await lane(page, 'Client confirmed').getByRole('link', { name: 'Launch' }).click();
  await expectLane(page, 'Launch', ['Pay by card', 'Invoices']);
});
