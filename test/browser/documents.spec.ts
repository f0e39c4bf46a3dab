import { dataOf } from '../support/caller';
import { DOCUMENTS } from '../support/documents';
import { edit } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import { button, drawer, expectWellMade, modal } from './support/screen';

test('a document is written, edited by two at once, restored, shared and taken back', async ({
  cast,
  world,
  open,
}) => {
  const tab = `${world.board}?t=documents`;
  const [page, client] = [await open(cast.member, tab), await open(cast.client, tab, PHONE)];
  const content = page.getByRole('textbox', { name: 'Content' }).first();
  page.allowErrors(/409/);
  await button(page, 'New document').first().click();
  await page.getByLabel('Document title').fill('Scope');
  await content.fill('Cards only');
  await button(page, 'Create').click();
  await page.getByRole('link', { name: 'Scope' }).click();

  await content.fill('Cards and cash');
  await expect(drawer(page)).toContainText('Unsaved changes');
  const [document] = await dataOf(cast.lead.get(DOCUMENTS, { project_id: world.project.id }));
  await edit(cast.lead, DOCUMENTS, document, { content: 'Cards and vouchers' });
  await button(page, 'Save').click();
  await expect(modal(page)).toContainText(/Cards and cash.*Cards and vouchers/);
  await button(page, 'Save my choice').click();

  await page.getByRole('tab', { name: 'Versions (3)' }).click();
  await page.getByRole('button', { name: /^Version 2/ }).click();
  await button(page, 'Restore this version').click();
  await expect(content).toHaveText('Cards and vouchers');
  await expectWellMade(page);

  await expect(client.getByText('No documents yet')).toBeVisible();
  await button(page, 'Share').click();
  await client.getByRole('link', { name: 'Scope' }).click();
  await expect(drawer(client)).toContainText('Cards and vouchers');
  await button(page, 'Stop sharing').click();
  await expect(drawer(client)).toContainText('no longer available');
  await expect(client.locator('body')).not.toContainText(/Scope|vouchers/);
});
