import { addPerson } from '../support/factories';
import { BANK } from '../support/requests';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  downloadSheet,
  drawer,
  expectPicture,
  expectToast,
  expectWellMade,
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
  await expect(page.getByLabel('Cost 1')).toHaveValue('700.000');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Hotel');
  await page.getByLabel('Cost 2').fill('500,000.00');
  await page.getByLabel('Advance').fill('1500000');
  await expect(page.getByRole('row', { name: 'To return' })).toContainText('300.000đ');
  await page.getByLabel('Advance').fill('1000000');
  await pickFiles(page, 'Add images', PICTURE);
  await expectPicture(drawer(page).getByAltText(PICTURE.name));
  await page.getByLabel('Account holder').fill(BANK.name);
  await page.getByLabel('Bank', { exact: true }).fill(BANK.bank);
  await page.getByLabel('Account number').fill(BANK.account_number);
  await expectWellMade(page);
  await button(page, 'Send').click();
  await expectToast(page, 'Create Payment Request successfully');

  await accountant.getByRole('link', { name: /Trip to Huế.*200\.000đ due/ }).click();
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
