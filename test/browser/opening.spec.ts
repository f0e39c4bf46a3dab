import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { shiftWeek } from '../../server/contract/dates';
import { ADMIN, signIn } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addTask,
  editTask,
  paragraphs,
  readTask,
} from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  drawer,
  editor,
  expectLane,
  expectLive,
  expectToast,
  holdRequests,
  nameBox,
} from './support/screen';

const CLIENT = join(__dirname, '../../dist/client');

const manifest = () => JSON.parse(readFileSync(join(CLIENT, '.vite/manifest.json'), 'utf8'));

/** These chunks of the build, and all that they import. */
function closureOf(chunks, keys: string[]) {
  const reached = new Set(keys);
  for (const key of reached) for (const next of chunks[key].imports ?? []) reached.add(next);
  return reached;
}

test('no chunks of the build import each other in a circle', () => {
  const chunks = manifest();
  const importsOf = (key) => chunks[key].imports ?? [];
  expect(Object.keys(chunks).filter((key) => importsOf(key).length > 0)).not.toEqual([]);
  expect(Object.keys(chunks).filter((key) => closureOf(chunks, importsOf(key)).has(key))).toEqual(
    [],
  );
});

for (const [name, limit] of Object.entries({ 'sign-in': 150, board: 250, projects: 250 })) {
  test(`the chunk ${name} needs at most ${limit} kB of JavaScript, gzipped`, () => {
    const chunks = manifest();
    const own = Object.keys(chunks).filter((key) => chunks[key].name === name);
    const sizes = [...closureOf(chunks, ['index.html', ...own])].map(
      (key) => gzipSync(readFileSync(join(CLIENT, chunks[key].file))).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    expect(total).toBeGreaterThan(100_000);
    expect(total).toBeLessThanOrEqual(limit * 1000);
  });
}

const callsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => path.startsWith('/v'))
      .sort(),
  );

test('the next week, a visited board and a drawer are drawn before any answer arrives', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal, {
    name: 'Pay',
    description: paragraphs('By card'),
    member_ids: [cast.lead.id],
  });
  const next = await addGoal(cast.lead, world.project, { week_time_id: shiftWeek(world.week, 1) });
  const later = await addTask(cast.lead, next, { name: 'Refund' });

  const page = await open(cast.member, world.board);
  await expectLane(page, 'To do', ['Pay']);
  await expectLive(page);
  const isWeek = (path) => path.endsWith('board-week');
  await expect.poll(async () => (await callsOf(page)).filter(isWeek)).toHaveLength(2);
  await page.waitForLoadState('networkidle');
  await editTask(cast.lead, later, { name: 'Refund all' });

  const release = await holdRequests(page, 'GET');
  await button(page, 'Next week').click();
  await expectLane(page, 'To do', ['Refund all']);
  await page.getByRole('link', { name: 'Workspace' }).click();
  await page.goBack();
  await button(page, 'Previous week').click();
  await expectLane(page, 'To do', ['Pay']);

  await card(page, 'Pay').click();
  await nameBox(page).fill('Pay now');
  await expect(drawer(page).getByRole('status', { name: 'Loading' }).first()).toBeVisible();
  await expect(editor(page)).toBeHidden();
  await page.keyboard.press('Control+s');
  await expectToast(page, 'Task has been updated');
  // The answer to the save is the whole task.
  await expect(editor(page)).toHaveText('By card');
  await expect(nameBox(page)).toHaveValue('Pay now');
  release();
  expect(await readTask(cast.lead, task)).toMatchObject({
    name: 'Pay now',
    description: task.description,
  });
});

test('a board of a studio where nothing else happens makes four calls in all', async ({
  instance,
  open,
}) => {
  const { url } = await instance([], { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password });
  const lead = await addPerson(await signIn(url), { level: 'Lead' });
  // Or the page would tell the server its locale.
  await lead.put('/v1/members/me/locale', { browser_locale: 'en-GB' }).expect(200);
  const page = await open(lead, `/project-management/${(await addProject(lead)).id}`);
  // The worker's first round may push while the page opens, which rightly makes it read again.
  await expect(async () => {
    await page.reload();
    await expectLive(page);
    await page.waitForLoadState('networkidle');
    const weeks = ['/v1/pages/board-week', '/v1/pages/board-week'];
    expect(await callsOf(page)).toEqual(['/v1/pages/board', ...weeks, '/v1/pages/shell']);
  }).toPass({ timeout: 20_000 });
});

test('a slow board leaves the menu in reach, and a board works without its socket', async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, { name: 'Pay' });
  const page = await open(cast.member, '/workspace');
  await expectLive(page);
  page.allowErrors(/ERR_FAILED/);
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route('**/v1/pages/board?*', (route) => gate.then(() => route.continue()));
  await page.route('**/assets/socket-*', (route) => route.abort());
  await page.goto(world.board);
  await expectToast(page, 'Live updates could not start. Reload the page if this lasts.');
  await expect(page.getByRole('link', { name: 'Workspace' })).toBeVisible();
  release();
  await expectLane(page, 'To do', ['Pay']);
  await expect(page.locator('.live-mark')).toContainText('Reconnecting');
});
