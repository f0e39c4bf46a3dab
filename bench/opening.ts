import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { sumOf } from '../server/contract/numbers';
import { projectPath, PROJECTS_PATH, WORKSPACE_PATH } from '../server/contract/pages';
import { assertDefined, idsOf } from '../server/platform/utils/collections';
import {
  launchBrowser,
  pageSignedIn,
  SHOWS_CARDS,
  slowDown,
  timeOpening,
  timeWhen,
} from './browser';
import { inTurns } from './builds';
import { addColumn, untilDelivered } from './columns';
import { printBuilds } from './print';
import { runSql } from './scaling';
import type { SeededStudio } from './seeded-studio';

const CARDS = 50;
/** Long enough for all that a page fetches ahead. */
const SETTLING_MS = 4000;
const API_CALL = /\/v\d\//;

type Figures = Record<string, number>;

interface Board {
  url: string;
  path: string;
  token: string;
}

interface Fetched {
  name: string;
  startTime: number;
  responseEnd: number;
  decodedBodySize: number;
}

const fetchedBy = (page: Page): Promise<Fetched[]> =>
  page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.toJSON())");

/** The longest chain of calls in which each starts after the last has ended. */
function chainOf(calls: Fetched[]): number {
  let [length, end] = [0, -Infinity];
  for (const { startTime, responseEnd } of calls.toSorted((a, b) => a.responseEnd - b.responseEnd))
    if (startTime >= end) [length, end] = [length + 1, responseEnd];
  return length;
}

async function inNewPage<Result>(
  browser: Browser,
  { url, token }: Board,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await pageSignedIn(browser, url, token);
  return use(page).finally(() => page.context().close());
}

/** The scripts that have arrived when the page shows, gzipped, in kB. */
async function scriptsOf(page: Page, path: string, condition: string): Promise<number> {
  const shownAt = await timeOpening(page, path, condition);
  const scripts = (await fetchedBy(page)).filter(
    ({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= shownAt,
  );
  const sizeOf = async ({ name }: Fetched): Promise<number> =>
    gzipSync(await (await fetch(name)).arrayBuffer()).length;
  return sumOf(await Promise.all(scripts.map(sizeOf))) / 1000;
}

/** With a filter, each column has a call of its own. This one matches every card. */
async function columnOf(page: Page, path: string): Promise<number> {
  await timeOpening(page, `${path}?priority=20MEDIUM`);
  const columns = (await fetchedBy(page)).filter(({ name }) => name.includes('/week-goal-tasks'));
  return Math.max(...columns.map(({ decodedBodySize }) => decodedBodySize)) / 1000;
}

async function measureSizes(browser: Browser, board: Board): Promise<Figures> {
  const scripts = (token: string, path: string, condition: string): Promise<number> =>
    inNewPage(browser, { ...board, token }, (page) => scriptsOf(page, path, condition));
  return {
    'A column, as JSON': await inNewPage(browser, board, (page) => columnOf(page, board.path)),
    'Scripts of sign-in, gzipped': await scripts(
      '',
      '/sign-in',
      "document.querySelector('[type=password]')",
    ),
    'Scripts of a board, gzipped': await scripts(board.token, board.path, SHOWS_CARDS),
    'Scripts of the project list, gzipped': await scripts(
      board.token,
      PROJECTS_PATH,
      "document.querySelector('td a')",
    ),
  };
}

async function measureCold(page: Page, { path }: Board): Promise<Figures> {
  await slowDown(page, 4);
  const shownAt = await timeOpening(page, path);
  await page.waitForTimeout(SETTLING_MS);
  const calls = (await fetchedBy(page)).filter(({ name }) => API_CALL.test(name));
  const needed = calls.filter(({ responseEnd }) => responseEnd <= shownAt);
  return {
    'Navigation to cards, ms': shownAt,
    'API calls, with those after the cards': calls.length,
    'Round trips in sequence before the cards': chainOf(needed),
  };
}

/** Each action is code for the page, and is timed until the frame that shows its result. */
async function measureMoves(page: Page, { path }: Board): Promise<Figures> {
  const time = async (action: string, condition: string): Promise<number> => {
    await page.waitForTimeout(SETTLING_MS / 2);
    return page.evaluate(
      `{ const start = performance.now(); ${action}; ${timeWhen(condition)}.then((end) => end - start) }`,
    );
  };
  const click = (selector: string): string => `document.querySelector('${selector}').click()`;
  await timeOpening(page, path);
  await page.waitForTimeout(SETTLING_MS / 2);
  await slowDown(page);
  const drawer = await time(click('.work-card'), "document.querySelector('.drawer textarea')");
  await time('history.back()', "!document.querySelector('.drawer')");
  await time(click(`nav a[href="${WORKSPACE_PATH}"]`), "!document.querySelector('.kanban')");
  return {
    "A card's drawer": drawer,
    'A visited board': await time('history.back()', SHOWS_CARDS),
    'The next week': await time(
      click('[aria-label="Next week"]'),
      "!document.querySelector('.work-card, .skeleton')",
    ),
  };
}

async function boardIn(studio: SeededStudio): Promise<Board> {
  const team = studio.people.slice(0, 8);
  const { project_id } = await addColumn(studio, idsOf(team), CARDS);
  await untilDelivered(studio);
  await runSql(studio, 'VACUUM ANALYZE');
  return { url: studio.url, path: projectPath(project_id), token: assertDefined(team[0]).token };
}

export async function measureOpening(studios: SeededStudio[]): Promise<void> {
  const boards = await Promise.all(studios.map(boardIn));
  const browser = await launchBrowser();
  const inNewPages = (measured: number, measure: typeof measureCold): Promise<Figures[][]> =>
    inTurns(boards, { warmUp: 0, measured }, (board) =>
      inNewPage(browser, board, (page) => measure(page, board)),
    );
  try {
    const tabs = await Promise.all(
      boards.map(async ({ url, token, path }) => ({
        path,
        page: await pageSignedIn(browser, url, token),
      })),
    );
    const warm = await inTurns(tabs, { warmUp: 5, measured: 15 }, async ({ page, path }) => {
      const time = await timeOpening(page, path);
      // Its own later work must not run into the next turn.
      await page.waitForTimeout(300);
      await page.goto('about:blank');
      return { 'Navigation to cards, ms': time };
    });
    printBuilds(`Opening a board of ${CARDS} cards, with a warm cache`, studios, warm);
    printBuilds('Cold, on a slow line and CPU', studios, await inNewPages(7, measureCold));
    printBuilds('Moves on a slow line, in ms', studios, await inNewPages(3, measureMoves));
    const sizes = await inTurns(boards, { warmUp: 0, measured: 1 }, (board) =>
      measureSizes(browser, board),
    );
    printBuilds('Sizes, in kB', studios, sizes);
  } finally {
    await browser.close();
  }
}
