import { daysOf, formatDay, mondayOf, shiftDay, weekdayOf } from '../../server/contract/dates';
import { formatMoney } from '../../server/contract/numbers';
import { dataOf } from '../support/caller';
import { addPerson } from '../support/factories';
import {
  addHoliday,
  askAll,
  dayOff,
  grant,
  MEMBERS,
  overtime,
  requestsOf,
  TIME,
  wfh,
} from '../support/requests';
import { edit } from '../support/work';
import { expect, NEXT_YEAR, PHONE, test } from './support/fixtures';
import {
  bell,
  button,
  choose,
  downloadSheet,
  drawer,
  expectPicture,
  expectToast,
  expectWellMade,
  modal,
  pickFiles,
  PICTURE,
} from './support/screen';

// These journeys share HR's queue and the studio's quotas, so they are in one file and run in turn.
// Next year is open to requests whatever today is. Each journey has a month of its own.
const YEAR = NEXT_YEAR;
const monthOfTest = (number: string) => {
  const month = `${YEAR}-${number}`;
  return {
    month,
    path: `/time-request/calendar?month=${month}`,
    day: (days: number) => shiftDay(mondayOf(`${month}-08`), days),
  };
};

const cell = (page, day) => page.locator(`td[data-date="${day}"]`);
const pickDay = (page, day) => page.locator(`[data-day="${day}"] button`).click();
const tab = (within, name) => within.getByRole('tab', { name, exact: true });
const waiting = (page, name) => page.getByRole('article', { name });

async function openRequestOn(page, day) {
  await cell(page, day).locator('.calendar-date').click();
  await button(modal(page), 'New request').click();
}

test('leave asked for on a phone waits for HR, and the decision comes back, with no reload', async ({
  cast,
  open,
}) => {
  const { path, day } = monthOfTest('03');
  const asker = await addPerson(cast.admin, { name: 'Thu Hà' });
  const hr = await open(cast.outsider, path);
  const phone = await open(asker, path, { ...PHONE, timezoneId: 'America/Los_Angeles' });

  await openRequestOn(phone, day(0));
  await button(phone, `Remove ${formatDay(day(0))}`).click();
  await button(phone, 'Send').click();
  await expect(drawer(phone)).toContainText('Please select date');
  await pickDay(phone, day(0));
  await pickDay(phone, day(3));
  await button(phone, 'Add the 2 work days in between').click();
  await expect(drawer(phone)).toContainText('Your Day-off request will not be billable');
  await tab(phone.getByRole('tablist', { name: formatDay(day(3)) }), 'Morning').click();
  await expect(drawer(phone)).toContainText(
    `3.5 days · 3 days billable (the company pays), 0.5 days unpaid · Annual leave afterwards: 9 days left in ${YEAR}`,
  );
  await phone.getByLabel('Note').fill('A wedding');
  await expectWellMade(phone);
  await button(phone, 'Send').click();
  await expectToast(phone, 'Send time request successfully!');

  const card = waiting(hr, "Thu Hà's Day-off request");
  await expect(card).toContainText(
    `${formatDay(day(0))} - ${formatDay(day(2))}, ${formatDay(day(3))} morning · 3.5 days`,
  );
  await expect(card).toContainText(
    `3 days billable (the company pays), 0.5 days unpaid · 9 days left in ${YEAR} afterwards · no teammate away`,
  );
  await expect(cell(hr, day(3)).getByRole('img', { name: 'Pending' })).toBeVisible();
  await expectWellMade(hr);
  await card.getByRole('link').click();
  await expect(drawer(hr)).toContainText(`9 days left in ${YEAR} afterwards · no teammate away`);
  await drawer(hr).getByLabel('Note').fill('Agreed by phone');
  await hr.keyboard.press('Control+s');
  const behindDrawer = hr.locator('article', { hasText: 'Agreed by phone' });
  await expect(behindDrawer.locator('.decision-buttons')).toContainText('Approve');
  await expect(button(drawer(hr), 'Approve 3.5 days')).toBeVisible();
  const [, second] = await requestsOf(asker);
  await edit(asker, TIME, second, { note: 'Two weddings' });
  await expect(drawer(hr)).toContainText('Changed since you opened it');
  await button(drawer(hr), 'I have looked again').click();
  await expectWellMade(hr);
  await button(hr, 'Approve 3.5 days').click();
  await expect(drawer(hr)).toContainText('Approved by Outsider');
  await hr.keyboard.press('Escape');
  await expect(card).toBeHidden();
  const mine = phone.getByRole('region', { name: 'My upcoming requests' });
  await expect(mine.locator('.chip')).toHaveText(['Approved']);
  // One for HR's correction, and one for the approval of all four days.
  await expect(bell(phone)).toContainText('2');

  const [saturday] = await askAll(asker, [overtime(day(5))]);
  await askAll(asker, [overtime(day(6))]);
  await expect(waiting(hr, 'Over-time')).toHaveCount(2);
  await button(hr, 'Select all').click();
  await button(hr, 'Reject 2').click();
  await button(modal(hr), 'Reject').click();
  await expect(modal(hr)).toContainText('Reason is required');
  await hr.getByLabel('Reason').fill('Rest at the weekend');
  await edit(asker, TIME, saturday, { ot_hours: 9 });
  await button(modal(hr), 'Look again').click();
  await button(hr, 'Reject 2').click();
  await button(modal(hr), 'Reject').click();
  await expect(mine.locator('.chip')).toHaveText(['Approved', 'Rejected', 'Rejected']);
  await expect(hr.getByRole('region', { name: 'Waiting for you' })).toBeFocused();
  await mine.getByRole('link').last().click();
  await expect(drawer(phone)).toContainText('Rejected by Outsider: Rest at the weekend');

  await phone.keyboard.press('Escape');
  await mine.getByRole('link').first().click();
  await button(phone, 'Delete the whole range').click();
  await button(modal(phone), 'Delete').click();
  await expect(mine.locator('.chip')).toHaveText(['Rejected', 'Rejected']);
});

test('sick leave carries a note, and maternity leave is one range with one decision', async ({
  cast,
  open,
}) => {
  const { path, day } = monthOfTest('10');
  const asker = await addPerson(cast.admin, { name: 'Mai Anh' });
  const page = await open(asker, path);
  const quotas = page.getByRole('region', { name: 'My quotas' });
  await expect(quotas).toContainText(`12 of 12 days left in ${YEAR}`);

  await openRequestOn(page, day(0));
  await choose(page, 'Leave type', 'Sick');
  await expect(drawer(page)).toContainText(
    '1 day · Social insurance pays · Annual leave untouched',
  );
  await pickFiles(drawer(page), 'Add images', [PICTURE]);
  await expect(drawer(page).getByRole('button', { name: /^Remove screen/ })).toBeVisible();
  await button(page, 'Send').click();
  await expectToast(page, 'Send time request successfully!');
  const [sick] = await requestsOf(asker);
  expect(sick).toMatchObject({
    insured_days: 1,
    certificate: { metadata: { name: 'screen.png' } },
  });

  await openRequestOn(page, day(7));
  await choose(page, 'Leave type', 'Maternity');
  await page.getByRole('combobox', { name: 'Last day' }).click();
  await pickDay(page, day(15));
  await expect(drawer(page)).toContainText('7 days · Social insurance pays');
  await expectWellMade(page);
  await button(page, 'Send').click();

  const hr = await open(cast.outsider, `${path}&request=${sick.id}`);
  await expectPicture(drawer(hr).getByRole('img', { name: 'screen.png' }));
  await button(drawer(hr), 'Approve').click();
  await expect(drawer(hr)).toContainText('Approved by');
  await hr.keyboard.press('Escape');
  await waiting(hr, "Mai Anh's Day-off request").getByRole('link', { name: '7 days' }).click();
  await expect(drawer(hr)).not.toContainText('Decide only');
  await button(hr, 'Approve 7 days').click();
  const mine = page.getByRole('region', { name: 'My upcoming requests' });
  await expect(mine.locator('.chip')).toHaveText(['Approved', 'Approved']);

  await quotas.getByRole('link').first().click();
  await expect(drawer(page)).toContainText('Entitled');
});

test('a member is held to the weekly quotas, and changes or takes back a request', async ({
  cast,
  open,
}) => {
  const { path, day } = monthOfTest('05');
  const page = await open(cast.freelancer, path, { colorScheme: 'dark' });

  await openRequestOn(page, day(0));
  await tab(page, 'WFH').click();
  await pickDay(page, day(1));
  await pickDay(page, day(2));
  await expect(drawer(page)).toContainText('You exceed the available work-from-home days.');
  await pickDay(page, day(2));
  await expect(drawer(page)).toContainText('0.5 days left in the week afterwards');
  await button(page, 'Send').click();
  await expect(cell(page, day(1))).toContainText('Freelancer WFH');

  await openRequestOn(page, day(3));
  await expect(drawer(page).locator(`[data-day="${day(1)}"] button`)).toBeDisabled();
  await tab(page, 'Over-time').click();
  await expect(drawer(page)).not.toContainText('Unsaved changes');
  await page.getByLabel('Hours').fill('21');
  await button(page, 'Send').click();
  await expect(drawer(page)).toContainText('Amount is smaller or equal than 20!');
  await tab(page, 'Time-off').click();
  await choose(page, 'From', '15:00');
  await choose(page, 'To', '14:00');
  await button(page, 'Send').click();
  await expect(drawer(page)).toContainText('Invalid time');
  await choose(page, 'To', '17:30');
  await expect(drawer(page)).toContainText('You exceed the available time-off hour.');
  await choose(page, 'To', '17:00');
  await button(page, 'Send').click();

  await cell(page, day(3))
    .getByRole('link', { name: /Off 15:00-17:00/ })
    .click();
  await choose(page, 'From', '16:00');
  await button(page, 'Save').click();
  await expectToast(page, 'Update time request successfully!');
  await page.keyboard.press('Escape');

  await button(page, 'My requests').click();
  const row = (days) => drawer(page).getByRole('row', { name: formatDay(day(days)) });
  await expect(row(3)).toContainText('16:00 - 17:00');
  await expectWellMade(page);
  await button(row(0), 'Cancel WFH afternoon').click();
  await expect(modal(page)).toContainText('Are you sure to cancel WFH Afternoon');
  await button(page, 'Cancel the afternoon').click();
  await expect(row(0)).toContainText('Morning');
  await button(row(1), 'Delete request').click();
  await expect(modal(page)).toContainText('Delete your time request?');
  await button(modal(page), 'Delete').click();
  await expectToast(page, 'Delete time request successfully!');
  await expect(row(1)).toBeHidden();
});

test('HR closes a month from the calendar', async ({ cast, open }) => {
  const { path, day, month } = monthOfTest('07');
  const person = await addPerson(cast.admin, { name: 'Payroll Person' });
  await grant(cast.outsider, person, [dayOff(day(0)), dayOff(day(1))]);
  await dataOf(
    cast.outsider.put(`${MEMBERS}/${person.id}`, { employee_code: '=2+3', has_parking: true }),
  );
  const page = await open(cast.outsider, path);
  await addHoliday(cast.outsider, day(1), 'Founding day');
  await expect(cell(page, day(1))).toHaveText(/Founding day$/);

  await openRequestOn(page, day(1));
  await choose(page, 'For', 'Payroll Person');
  await expect(drawer(page)).toContainText('Counted x3 on that day');
  await button(page, 'Send').click();

  await button(page, 'HR Dashboard').click();
  await expect(drawer(page)).toContainText('Not counted yet: 1 pending request.');
  await page.getByRole('link', { name: 'Review' }).click();
  await button(drawer(page), 'Approve').click();
  await expect(drawer(page)).toContainText('No requests here');
  await page.keyboard.press('Escape');
  await tab(page, 'Summary').click();
  await page.getByLabel('Search players').fill('payroll');
  const workDays = daysOf(month).filter((each) => weekdayOf(each) < 6).length - 1;
  const row = ['=2+3', 'Payroll Person', 1, 1, 0, 0, 0, 0, 1, workDays, workDays * 8];
  await expect(page.locator('.sheet tbody td')).toHaveText(row.map(String));
  const summary = await downloadSheet(page, 'Export');
  expect(summary.name).toBe(`summary-${month}.xlsx`);
  expect(summary.rows).toContainEqual(row);

  await tab(page, 'Parking').click();
  const officeDays = workDays - 1;
  await expect(page.locator('.sheet tfoot')).toContainText(formatMoney(officeDays * 5000));
  await expectWellMade(page);

  const own = await open(person, path);
  await cell(own, day(0))
    .getByRole('link', { name: /Day off/ })
    .click();
  await expect(button(own, 'Delete request')).toBeVisible();
  await own.getByLabel('Note').fill('Half typed');
  await button(page, 'Lock month').click();
  await expect(modal(page)).toContainText('has not ended yet');
  await button(modal(page), 'Lock').click();
  await expect(drawer(page)).toContainText('Locked by Outsider');
  await expect(drawer(own)).toContainText(`July ${YEAR} is locked for payroll.`);
  await expect(button(own, 'Delete request')).toBeHidden();
  await expect(drawer(own)).toContainText('were not saved:Note: Half typed');

  await button(page, 'Unlock month').click();
  await button(modal(page), 'Unlock').click();
  await expect(button(own, 'Delete request')).toBeVisible();
});

test("an admin's settings and rosters reach the calendar at once", async ({ cast, open }) => {
  const { path, day } = monthOfTest('09');
  await grant(cast.outsider, await addPerson(cast.admin, { name: 'Head of growth' }), [
    wfh(day(0)),
  ]);
  await grant(cast.outsider, cast.exec, [wfh(day(0))]);
  const member = await open(cast.member, path);
  const admin = await open(cast.admin, '/system-settings/studio');

  await admin.getByRole('main').getByRole('link', { name: 'Policy' }).click();
  await admin.getByLabel('Time-off hours a week').fill('3');
  await button(admin, 'Save').click();
  await button(modal(admin), 'Save').click();
  await expectToast(admin, 'The policy has been updated.');
  await admin.getByRole('link', { name: 'Studio', exact: true }).click();
  await admin.getByLabel('Feedback').fill('javascript:alert(1)');
  admin.allowErrors(/400/);
  await button(admin, 'Save').click();
  await expect(admin.getByLabel('Feedback')).toHaveAttribute('aria-invalid', 'true');
  await admin.getByLabel('Feedback').fill('https://example.com/feedback');
  await admin.keyboard.press('Control+s');
  await expect(member.getByRole('region', { name: 'My quotas' })).toContainText('3 of 3 hours');
  await expect(member.getByRole('link', { name: 'Feedback' })).toHaveAttribute(
    'href',
    'https://example.com/feedback',
  );
  await expectWellMade(admin);

  await button(member, `September ${YEAR}`).click();
  await expect(member.getByRole('option', { name: `September ${YEAR}` })).toBeInViewport();
  await member.keyboard.press('Escape');

  await member.getByRole('button', { name: 'Team: Everyone' }).click();
  await member.getByRole('option', { name: 'Growth' }).click();
  await admin.getByRole('link', { name: 'Team', exact: true }).click();
  await admin.getByRole('link', { name: 'Growth', exact: true }).click();

  await choose(admin, 'Leader', 'Head of growth');
  await button(admin, 'Save').click();
  await expect(cell(member, day(0)).locator('.calendar-entry')).toHaveText(['Head of growth WFH']);
});
