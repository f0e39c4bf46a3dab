import { addPerson } from '../support/factories';
import { addPayment, APPROVE, BANK, PAYMENTS } from '../support/requests';
import { edit } from '../support/work';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  downloadSheet,
  drawer,
  expectPicture,
  expectToast,
  expectWellMade,
  modal,
  pickFiles,
  PICTURE,
} from './support/screen';

test('a payment is asked for, approved and paid on phones, with no reload', async ({
  cast,
  open,
}) => {
  const accountant = await open(
    await addPerson(cast.admin, { name: 'Thảo', roleCode: 'ACCOUNTANT' }),
    '/workspace',
    PHONE,
  );
  const page = await open(cast.freelancer, '/workspace', PHONE);

  await button(page, 'Request payment').click();
  await button(page, 'Send').click();
  for (const message of ['Title is required', 'Expenses is required', 'Information is required'])
    await expect(drawer(page)).toContainText(message);
  await page.getByLabel('Title').fill('Trip to Huế');
  await page.getByLabel('Expense 1', { exact: true }).fill('Train');
  await page.getByLabel('Cost 1').pressSequentially('70000');
  for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('0');
  await expect(page.getByLabel('Cost 1')).toHaveValue('700,000');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Hotel');
  await page.getByLabel('Cost 2').fill('500,000.00');
  await page.getByLabel('Advance').fill('1500000');
  await expect(page.getByRole('row', { name: 'To return' })).toContainText('300,000đ');
  await page.getByLabel('Advance').fill('1000000');
  await pickFiles(page, 'Add images', PICTURE);
  await expectPicture(drawer(page).getByAltText(PICTURE.name));
  await page.getByLabel('Account holder').fill(BANK.name);
  await page.getByLabel('Bank', { exact: true }).fill(BANK.bank);
  await page.getByLabel('Account number').fill(BANK.account_number);
  await expectWellMade(page);
  await button(page, 'Send').click();
  await expectToast(page, 'Create Payment Request successfully');

  await accountant.getByRole('link', { name: /Trip to Huế.*200,000đ due/ }).click();
  await expectPicture(drawer(accountant).getByAltText(PICTURE.name));
  await expectWellMade(accountant);
  await button(accountant, 'Approve').dblclick();
  const mine = page.getByRole('link', { name: /Trip to Huế/ });
  await expect(mine).toContainText('Approved');

  await button(drawer(accountant), 'Close').click();
  const { rows } = await downloadSheet(accountant, 'Export to be paid');
  expect(rows.find((row) => row.includes('Trip to Huế'))).toEqual(
    expect.arrayContaining([BANK.account_number, 200_000]),
  );
  await accountant.goto('/workspace');
  await accountant.getByRole('link', { name: /Trip to Huế.*Approved/ }).click();
  await button(accountant, 'Mark as paid').click();
  await expect(mine).toContainText('Paid');

  await button(page, 'Request payment').click();
  await expect(page.getByLabel('Account number')).toHaveValue(BANK.account_number);
});

test('a mistaken approval is taken back, corrected, paid and found in its month', async ({
  cast,
  open,
}) => {
  const member = await addPerson(cast.admin, { name: 'Võ Thị Ngọc Hân' });
  const approved = async (fields) =>
    edit(cast.exec, PAYMENTS, await addPayment(member, fields), APPROVE);
  await approved({ title: 'Lunch', advance: 1_900_000 });
  const { id } = await approved({ title: 'Trip to Vinh' });
  const own = await open(member, `/payment-request/${id}`, { ...PHONE, colorScheme: 'dark' });
  const page = await open(cast.outsider, `/payment-request?players=${member.id}`);
  const totals = page.getByRole('region', { name: 'Totals' });
  await expect(totals).toHaveText('To transfer 1,200,000đTo collect 700,000đ');
  await expectWellMade(page);

  await page.getByRole('link', { name: 'Trip to Vinh' }).click();
  await button(page, 'Take back').click();
  await button(modal(page), 'Take back').click();
  await expect(modal(page)).toContainText('Reason is required');
  await page.getByLabel('Reason').fill('You had an advance');
  await button(modal(page), 'Take back').dblclick();
  await expect(button(page, 'Approve')).toBeVisible();

  await expect(drawer(own)).toContainText('Outsider took the decision back: You had an advance');
  await own.getByLabel('Advance').fill('1000000');
  await button(drawer(own), 'Save').click();
  await button(page, 'I have looked again').click();
  await button(page, 'Approve').click();

  await button(page, 'Paid earlier').click();
  const paidOn = await page.getByRole('combobox', { name: 'Paid on' }).innerText();
  await button(modal(page), 'Mark as paid').click();
  await expect(drawer(own)).toContainText(`Paid on ${paidOn}`);
  await expect(button(page, 'Take back')).toBeHidden();
  await button(page, 'Mark as not paid').click();
  await button(modal(page), 'No, it was paid').click();
  await button(drawer(page), 'Close').click();
  await expect(totals).toHaveText('To transfer 0đTo collect 700,000đ');

  await button(page, 'Paid by month').click();
  const [, month, year] = paidOn.split('/');
  await page.goto(`${page.url()}&month=${year}-${month}`);
  await expect(totals).toHaveText('Transferred 200,000đCollected 0đ');
  const { name, rows } = await downloadSheet(page, 'Export paid');
  expect(name).toBe(`payments-paid-${year}-${month}.xlsx`);
  expect(rows).toContainEqual(expect.arrayContaining(['Trip to Vinh', 200_000, paidOn]));
});
