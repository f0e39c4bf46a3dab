/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from that pattern */
import { expect, test as base } from '@playwright/test';
import { dayIn, DEFAULT_TIME_ZONE } from '../../../server/contract/dates';
import { dataOf, signIn } from '../../support/caller';
import { removeFolder, scratchFolder, startInstance } from '../../support/command';
import { addCast, addGoal, addStaffedProject } from '../../support/factories';

/** In the studio, where a year begins before it does in UTC. */
export const NEXT_YEAR = Number(dayIn(DEFAULT_TIME_ZONE, new Date()).slice(0, 4)) + 1;

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** A project with a goal in the current week. */
async function newWorld(cast) {
  const project = await addStaffedProject(cast);
  const week = (await dataOf(cast.lead.get('/v1/week-times/specific'))).id;
  const goal = await addGoal(cast.lead, project, { name: 'Checkout', week_time_id: week });
  const board = `/project-management/${project.id}`;
  return { project, goal, week, board, taskPath: (task) => `${board}/task/${task.id}` };
}

/**
 * Collects a page's errors. A read can cross the deletion of its record or the loss of access, so a
 * 403 or 404 is no error at an address that the page has read before.
 */
function errorsOf(page) {
  const errors = [];
  const read = new Set();
  page.on('response', (response) => {
    if (response.ok() && response.request().method() === 'GET') read.add(response.url());
  });
  page.on('console', (message) => {
    const { url } = message.location();
    const isGone = /status of 40[34]/.test(message.text()) && read.has(url);
    if (message.type() === 'error' && !isGone) errors.push(`${message.text()} ${url}`);
  });
  page.on('pageerror', (error) => errors.push(error.stack));
  return errors;
}

export const test = base.extend({
  cast: [
    async ({}, use) => use(await addCast(await signIn(process.env.TEST_URL))),
    { scope: 'worker' },
  ],

  world: async ({ cast }, use) => use(await newWorld(cast)),

  /** Starts an instance of the test's own. */
  instance: async ({}, use) => {
    const DATA_DIR = scratchFolder();
    let instance;
    await use(
      async (args = [], env = {}) => (instance = await startInstance({ DATA_DIR, ...env }, args)),
    );
    await instance?.stop();
    removeFolder(DATA_DIR);
  },

  /** Opens a page in a browser of its own. The test fails on any error that it has not allowed. */
  open: async ({ browser, instance: _stopsLast }, use) => {
    const pages = [];
    await use(async (caller, path, options = {}) => {
      const origin = caller?.url ?? process.env.TEST_URL;
      const localStorage = caller?.token ? [{ name: 'token', value: caller.token }] : [];
      const context = await browser.newContext({
        baseURL: origin,
        // In en-US, a Client's dates would have month names.
        locale: 'en-GB',
        viewport: { width: 1440, height: 860 },
        // Without a GPU, drawing each frame of an animation costs more than the rest of a step.
        reducedMotion: 'reduce',
        permissions: ['clipboard-read', 'clipboard-write'],
        storageState: { cookies: [], origins: [{ origin, localStorage }] },
        ...options,
      });
      const page = await context.newPage();
      Object.assign(page, { errors: errorsOf(page), allowed: [] });
      page.allowErrors = (pattern) => page.allowed.push(pattern);
      pages.push(page);
      await page.goto(path);
      return page;
    });

    const errors = pages.flatMap((page) =>
      page.errors.filter((error) => !page.allowed.some((pattern) => pattern.test(error))),
    );
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});

export { expect };
