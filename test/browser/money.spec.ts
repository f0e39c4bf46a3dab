import { lastDayOf, monthOf, shiftDay, shiftMonth } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addPerson, addProject } from '../support/factories';
import { setBilling, setCost, work } from '../support/hours';
import { APPROVE, BANK, PAYMENTS } from '../support/requests';
import { edit } from '../support/work';
import { expect, PHONE, test as base } from './support/fixtures';
import {
  button,
  downloadSheet,
  drawer,
  expectToast,
  expectWellMade,
  modal,
} from './support/screen';

// Ten approved hours in a month that has ended, in a project with no terms yet.
const test = base.extend({
  shop: async ({ cast, world }, use) => {
    const name = `Worker ${world.project.id.slice(0, 6)}`;
    const worker = await addPerson(cast.admin, { name });
    const client = await addPerson(cast.admin, { name: 'Cleo', permissions: ['Client'] });
    const accountant = await addPerson(cast.admin, { name: 'Thảo', roleCode: 'ACCOUNTANT' });
    const day = lastDayOf(shiftMonth(monthOf(world.week), -2));
    const project = await addProject(cast.lead, {
      name: `Shop ${name}`,
      start_date: shiftDay(day, -20),
      tracks_time: true,
      member_ids: [worker.id],
      stakeholder_emails: [client.member.email],
    });
    await work(cast.lead, worker, project, { [day]: 7.5, [shiftDay(day, -1)]: 2.5 });
    await use({
      project,
      worker,
      client,
      accountant,
      tab: `/project-management/${project.id}?t=money`,
    });
  },
});

const total = (page, label) =>
  page.locator('.money-totals > *').filter({ hasText: new RegExp(`^${label}`) });

test('a lead prices hours and sends a statement, which its client reads until it is paid', async ({
  cast,
  shop: { client, accountant, tab },
  open,
}) => {
  const home = await open(client, '/', PHONE);
  const page = await open(cast.lead, tab);
  await expect(
    page.getByText(/^No billing rate covers the hours of Worker .* \(10h\)/),
  ).toBeVisible();

  await button(page, 'Set billing').first().click();
  await page.getByLabel('Hourly rate').click();
  await page.keyboard.type('500000');
  await expect(modal(page)).toContainText('goes from 0đ to 5,000,000đ');
  await expectWellMade(page);
  await button(modal(page), 'Save').click();
  await expect(total(page, 'Revenue')).toContainText('5,000,000đ');
  await expect(total(page, 'Cost')).toHaveCount(0);
  await expectWellMade(page);

  await button(page, 'New statement').click();
  await button(page, 'Draft it').dblclick();
  await expect(page.locator('.statement-page')).toContainText('5,000,000đ');
  await expect(home.getByRole('link', { name: /5,000,000/ })).toHaveCount(0);
  await button(page, 'Send').click();
  await expect(modal(page)).toContainText('Send this statement for 5,000,000đ?');
  await button(modal(page), 'Send').click();

  await home.getByRole('link', { name: /5,000,000/ }).tap();
  await expect(home.locator('.statement-page')).toContainText('500,000đ');
  await expect(button(home, 'Void it')).toHaveCount(0);
  await expectWellMade(home);
  const { rows } = await downloadSheet(home, 'Export');
  expect(rows.find((row) => row.includes('Total'))).toContain(5_000_000);

  await expect(button(page, 'Mark as paid')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation').or(page.getByRole('button'))).toHaveCount(0);
  await expect(page.locator('.statement-page')).toBeVisible();

  const books = await open(accountant, page.url());
  await button(books, 'Mark as paid').click();
  await button(modal(books), 'Confirm').click();
  await expect(home.locator('.statement-page')).toContainText('Paid');
});

test('a cost rate completes the margin at once, and each figure opens its records', async ({
  cast,
  shop: { project, worker, accountant, tab },
  open,
}) => {
  await setBilling(cast.lead, project, { rate: 500_000 });
  const { name } = worker.member;
  const page = await open(cast.exec, tab);
  await expect(total(page, 'Margin')).toContainText('Unknown');

  const rates = await open(accountant, `/money/rates?q=${name}`);
  await rates.getByRole('link', { name }).click();
  await button(rates, 'New rate').click();
  await rates.keyboard.type('200000');
  await expect(modal(rates)).toContainText(
    '10h that are already approved goes from unknown to 2,000,000đ',
  );
  await expectWellMade(rates);
  await rates.keyboard.press('Enter');

  await expect(total(page, 'Margin')).toContainText('3,000,000đ');
  await expect(total(page, 'Margin')).toContainText('60% of revenue');
  await total(page, 'Cost').click();
  await expect(drawer(page)).toContainText(name);
  await expect(drawer(page)).toContainText('2,000,000đ');
  await expectWellMade(page);
});

test('an expense counts for its project once it is approved', async ({
  cast,
  shop: { project, worker, accountant, tab },
  open,
}) => {
  await setBilling(cast.lead, project, { rate: 500_000 });
  await setCost(accountant, worker, 200_000);
  const books = await open(accountant, tab, PHONE);
  const page = await open(worker, '/workspace', PHONE);

  await button(page, 'Request payment').click();
  await page.getByLabel('Title').fill(project.name);
  await page.getByLabel('Expense 1', { exact: true }).fill('Font licence');
  await page.getByLabel('Cost 1').fill('700000');
  await page.getByText('For a project').click();
  await page.getByRole('option', { name: project.name }).click();
  await page.getByLabel('Bill it on to the client').check();
  await page.getByLabel('Account holder').fill(BANK.name);
  await page.getByLabel('Bank', { exact: true }).fill(BANK.bank);
  await page.getByLabel('Account number').fill(BANK.account_number);
  await expectWellMade(page);
  await button(page, 'Send').click();
  await expectToast(page, 'Create Payment Request successfully');
  await expect(total(books, 'Cost')).toContainText('2,000,000đ');

  const [request] = await dataOf(worker.get(PAYMENTS));
  await edit(accountant, PAYMENTS, request, APPROVE);
  await expect(total(books, 'Cost')).toContainText('2,700,000đ');
  await expect(total(books, 'Revenue')).toContainText('5,700,000đ');
  await expectWellMade(books);
});
