import { readFileSync } from 'node:fs';
import { encode } from 'iconv-lite';
import { importWork, JIRA_EXPORT, rowsIn } from '../support/imports';
import { expect, test } from './support/fixtures';
import {
  button,
  choose,
  drawer,
  expectLane,
  expectWellMade,
  expectToast,
  holdRequests,
  modal,
  pickFiles,
} from './support/screen';

const fileOf = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test("a lead maps and imports Jira's export, a Client sees it arrive, and their export goes back", async ({
  cast,
  world,
  open,
}) => {
  const client = await open(cast.client, `${world.board}?import=tasks&priority=40URGENT`);
  const lead = await open(cast.lead, world.board);
  lead.allowErrors(/400/);
  await button(lead, 'Import or export').click();
  await lead.getByRole('menuitem', { name: /^Import/ }).click();
  await pickFiles(lead, 'Choose a file', fileOf('jira.csv', JIRA_EXPORT.replace('Summary', 'Job')));
  await expect(drawer(lead)).toContainText('The file has no column headed “Name”');

  await lead.getByRole('button', { name: 'columns that are not imported' }).click();
  await choose(drawer(lead), 'Job', 'Name');
  await expect(drawer(lead)).toContainText('4 to add');
  await expect(drawer(lead)).toContainText('1 row, not recognised');
  await expect(lead.getByRole('combobox', { name: 'Long Gone' })).toHaveText('Choose');
  await choose(drawer(lead), 'Long Gone', 'Freelancer');
  await choose(drawer(lead), 'Peer check', 'To do');
  await lead.mouse.click(2, 2);
  await expect(modal(lead)).toContainText('Want to close this?');
  await button(lead, 'No, stay here').click();
  await pickFiles(
    lead,
    'Choose another file',
    fileOf('again.csv', JIRA_EXPORT.replace('Summary', 'Job')),
  );
  await expect(drawer(lead).getByRole('listitem')).toContainText([
    /Pay by card.*To do/,
    /Total is wrong.*Freelancer/,
  ]);
  await expectWellMade(lead);
  const release = await holdRequests(lead, 'POST');
  await button(drawer(lead), 'Import').click();
  await expect(drawer(lead).getByRole('progressbar')).toBeVisible();
  await lead.keyboard.press('Escape');
  release();
  await expect(drawer(lead)).toContainText('4 added, 0 updated');
  await button(lead, 'Done').click();
  await expectLane(lead, 'To do', ['Checkout', 'Pay by card']);

  await expectLane(client, 'To do', ['Pay by card']);
  await expect(drawer(client)).toBeHidden();
  await button(client, 'Export').click();
  const [download] = await Promise.all([
    client.waitForEvent('download'),
    client.getByRole('menuitem', { name: 'Export these tasks as CSV' }).click(),
  ]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(rowsIn(csv).map(({ Name }) => Name)).toEqual(['Pay by card', 'Check the card']);

  await lead.goto(`${world.board}?import=tasks`);
  await pickFiles(lead, 'Choose a file', fileOf(download.suggestedFilename(), csv));
  await expect(drawer(lead)).toContainText('0 to add, 0 to update, 2 unchanged');
  await expect(button(drawer(lead), 'Import')).toBeDisabled();
});

test('a lead says that a like row is new work, and hears the result after going back', async ({
  cast,
  world,
  open,
}) => {
  await importWork(cast.lead, world.project, 'Name,Status\nReport,Done');
  const lead = await open(cast.lead, world.board);
  await button(lead, 'Import or export').click();
  await lead.getByRole('menuitem', { name: /^Import/ }).click();
  await pickFiles(lead, 'Choose a file', fileOf('next.csv', 'Name,Status\nReport,To do'));
  await expect(drawer(lead)).toContainText('Choose whether it is the same work or new');
  await choose(drawer(lead), 'Row 2: Report', 'New work');
  await expect(drawer(lead)).toContainText('1 to add');

  const release = await holdRequests(lead, 'POST');
  await button(drawer(lead), 'Import').click();
  await lead.evaluate(() => history.back());
  await button(lead, 'Yes, quit now').click();
  await expect(drawer(lead)).toBeHidden();
  release();
  await expectToast(lead, 'The import is done: 1 added, 0 updated.');
  await expectLane(lead, 'To do', ['Report']);
});

test('a file in a code page is read as the person chooses', async ({ cast, world, open }) => {
  const page = await open(cast.lead, `${world.board}?import=tasks`);
  page.allowErrors(/400/);
  await pickFiles(
    page,
    'Choose a file',
    fileOf('old.csv', encode('Name\nĐơn đăng ky\u0301', 'win1258')),
  );
  await expect(drawer(page)).toContainText('The file is not in UTF-8');
  await page.getByRole('radio', { name: /windows-1252/ }).check();
  await expect(drawer(page).getByRole('listitem')).toContainText('Ðõn ðãng');
  await page.getByRole('radio', { name: /^Vietnamese.*Đơn đăng ký/ }).check();
  await expect(drawer(page).getByRole('listitem')).toContainText('Đơn đăng ký');
  await expectWellMade(page);
  await button(drawer(page), 'Import').click();
  await button(drawer(page), 'Done').click();
  await expectLane(page, 'To do', ['Đơn đăng ký']);
});
