import { dataOf, PASSWORD, signIn } from '../support/caller';
import { addPerson, addTask } from '../support/factories';
import { BANK, MEMBERS } from '../support/requests';
import { expect, test } from './support/fixtures';
import {
  button,
  comment,
  commentBox,
  drawer,
  holdRequests,
  lane,
  modal,
  nameBox,
  say,
} from './support/screen';

const NOT_KEPT = 'Your change here was not kept with the draft';

const credentialsOf = ({ member }) => ({ email: member.email, password: PASSWORD });
/** One that the test may end. */
const newSession = (person) => signIn(person.url, credentialsOf(person));
const storageOf = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const draftKeysIn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('draft:')));

async function signInAs(page, person) {
  await page.getByLabel('E-mail').fill(person.member.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
}

async function signOut(page) {
  await page.getByRole('button', { name: /account/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
}

test('bank details are in no draft, and a restored one says so', async ({ cast, open }) => {
  const page = await open(await newSession(cast.member), '/workspace');
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Request payment').click();
  await page.getByLabel('Title').fill('Taxi');
  await page.getByLabel('Account number').fill(BANK.account_number);
  expect(await storageOf(page)).toContain('Taxi');
  expect(await storageOf(page)).not.toContain(BANK.account_number);
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Taxi');
  await expect(drawer(page)).toContainText(NOT_KEPT);
});

test('a bank field warns of its lost edit until it is touched', async ({ cast, open }) => {
  const person = await addPerson(cast.admin);
  await dataOf(person.put(`${MEMBERS}/${person.id}`, { payment_information: BANK }));
  const page = await open(person, '/workspace');
  page.on('dialog', (dialog) => dialog.accept());
  const [number, bank] = ['Account number', 'Bank'].map((name) =>
    page.getByRole('textbox', { name, exact: true }),
  );
  const warnings = page.getByText(NOT_KEPT);
  const expectWarningOnNumberAlone = async () => {
    await expect(number).toHaveValue(BANK.account_number);
    await expect(number).toHaveAccessibleDescription(NOT_KEPT);
    await expect(warnings).toHaveCount(1);
  };

  await button(page, 'Request payment').click();
  await number.fill('99887766');
  await page.reload();
  await expectWarningOnNumberAlone();
  await page.getByLabel('Title').fill('Taxi');
  await page.reload();
  await expectWarningOnNumberAlone();
  // Refused, since it has no expense.
  await button(drawer(page), 'Send').click();
  await expect(drawer(page).getByRole('alert')).not.toHaveCount(1);
  await bank.fill('Another bank');
  await expectWarningOnNumberAlone();

  await number.fill('9');
  await number.fill(BANK.account_number);
  await expect(warnings).toHaveCount(0);
  await page.reload();
  await expect(bank).toHaveAccessibleDescription(NOT_KEPT);
  await expect(warnings).toHaveCount(1);

  for (const action of ['Discard', 'Save']) {
    await page.goto('/user/profile');
    await number.fill('99887766');
    await page.reload();
    await expectWarningOnNumberAlone();
    await button(page, action).click();
    await expect(warnings).toHaveCount(0);
    expect(await storageOf(page)).not.toContain(':profile');
  }
});

test('a sign-out asks about bank details that are only on screen', async ({ cast, open }) => {
  const page = await open(await newSession(cast.member), '/user/profile');
  await page.getByLabel('Account number').fill(BANK.account_number);
  expect(await storageOf(page)).not.toContain(BANK.account_number);
  await signOut(page);
  await button(modal(page), 'Stay signed in').click();
  await expect(page.getByLabel('Account number')).toHaveValue(BANK.account_number);
});

test('bank details that 0.1.0 stored are erased before anyone signs in', async ({ cast, open }) => {
  const page = await open(undefined, '/sign-in');
  const bank = { payment_information: BANK };
  await page.evaluate(
    (drafts) => drafts.forEach(([key, draft]) => localStorage.setItem(key, JSON.stringify(draft))),
    [
      [`draft:${cast.lead.id}:profile`, { edits: { payment_information: null }, seen: bank }],
      [`draft:${cast.member.id}:new-payment`, { edits: { title: 'Taxi', ...bank }, seen: bank }],
    ],
  );
  await page.goto('/workspace');
  await expect(page.getByLabel('E-mail')).toBeVisible();
  expect(await storageOf(page)).not.toContain(BANK.account_number);

  await signInAs(page, cast.member);
  await button(page, 'Request payment').click();
  await expect(page.getByLabel('Title')).toHaveValue('Taxi');
});

test('a sign-out asks, and clears the drafts of every tab', async ({ cast, world, open }) => {
  const path = world.taskPath(await addTask(cast.lead, world.goal, { name: 'Saved' }));
  const page = await open(await newSession(cast.member), '/workspace');
  const other = await page.context().newPage();
  await other.goto(path);
  await nameBox(other).fill('Half written');
  // This comment fails after the sign-out, which would put it back into its box.
  const fail = await holdRequests(other, 'POST', (route) => route.abort());
  await say(other, 'Under way');

  await signOut(page);
  await button(modal(page), 'Stay signed in').click();
  expect(await draftKeysIn(page)).toHaveLength(2);
  await signOut(page);
  await button(modal(page), 'Discard and sign out').click();
  await expect(other).toHaveURL(/sign-in/);
  fail();
  await expect(other.getByText('Cannot send comment')).toBeVisible();
  expect(await draftKeysIn(other)).toEqual([]);

  await other.unrouteAll();
  await signInAs(other, cast.member);
  await expect(nameBox(other)).toHaveValue('Saved');
  await expect(commentBox(other)).toHaveValue('');
  await commentBox(other).fill('A new draft');
  await other.reload();
  await expect(commentBox(other)).toHaveValue('A new draft');
});

test('a sign-out does not ask about a remembered choice', async ({ cast, world, open }) => {
  const task = await addTask(cast.lead, world.goal);
  const page = await open(await newSession(cast.member), world.taskPath(task));
  await page.getByRole('button', { name: /internal/i }).click();
  await say(page, 'Between us');
  await expect(comment(page, 'Between us')).toBeVisible();
  await expect.poll(() => storageOf(page)).not.toContain('Between us');
  expect(await draftKeysIn(page)).toHaveLength(1);
  await page.keyboard.press('Escape');
  await signOut(page);
  await expect(page).toHaveURL('/sign-in');
  expect(await draftKeysIn(page)).toEqual([]);
});

test('after an ended session, a draft shows to its writer alone', async ({ cast, world, open }) => {
  const page = await open(await newSession(cast.member), world.board);
  page.allowErrors(/401/);
  const column = lane(page, 'To do');
  const endSession = async () => {
    const token = await page.evaluate(() => localStorage.getItem('token'));
    await dataOf(cast.member.post('/v1/auth/sign-out').auth(token, { type: 'bearer' }));
  };
  await button(page, 'Add a task to To do').click();
  await column.getByRole('textbox').fill('Private thought');

  await endSession();
  await signInAs(page, cast.lead);
  await button(page, 'Add a task to To do').click();
  await expect(column.getByRole('textbox')).toHaveValue('');

  await endSession();
  await signInAs(page, cast.member);
  await button(page, 'Add a task to To do').click();
  await expect(column.getByRole('textbox')).toHaveValue('Private thought');
});
