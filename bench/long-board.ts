import type { Page } from '@playwright/test';
import type { ScratchServices } from '../cli/local/scratch-services';
import { projectPath } from '../server/contract/pages';
import { idsOf, assertDefined } from '../server/platform/utils/collections';
import { framesDuring, launchBrowser, pageSignedIn, timeOpening } from './browser';
import { addColumn, LONG_COLUMN, untilDelivered } from './columns';
import { runSql, type Sizes } from './scaling';
import { openSeededStudio } from './seeded-studio';

export const BOARD_SIZES = { small: 50, large: LONG_COLUMN };
const ROUNDS = { warmUp: 3, measured: 15 };
const LANE = 'section[aria-label="To do" i] .lane-tasks';
const SCROLLED_CARDS = 1000;

export interface BoardTimes {
  opening: Sizes<number[]>;
  /** The milliseconds between frames, by what was being done. */
  frames: Record<string, number[]>;
}

/** At 60 pixels a frame, which is a fast turn of the wheel. */
function scroll(page: Page, pixels: number): Promise<unknown> {
  return page.evaluate(`new Promise((resolve) => {
    const lane = document.querySelector('${LANE}');
    const step = () => {
      lane.scrollTop += 60;
      if (lane.scrollTop < ${pixels}) requestAnimationFrame(step);
      else resolve();
    };
    step();
  })`);
}

/** Picks up the card in the middle of the column, carries it down and up, and drops it. */
async function drag(page: Page): Promise<void> {
  const { x, y, width } = assertDefined(await page.locator(LANE).boundingBox());
  const card = await page.evaluate<{ top: number }>(
    `[...document.querySelectorAll('${LANE} .work-card')]
      .map((card) => card.getBoundingClientRect().toJSON()).find(({ top }) => top > ${y + 200})`,
  );
  const [left, top] = [x + width / 2, card.top + 20];
  await page.mouse.move(left, top);
  await page.mouse.down();
  for (const distance of [200, -50, 200])
    await page.mouse.move(left, top + distance, { steps: 40 });
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.mouse.up();
  await saved;
}

export async function measureLongBoard(services: ScratchServices): Promise<BoardTimes> {
  const studio = await openSeededStudio(services);
  const team = studio.people.slice(0, 8);
  const pathTo = async (tasks: number): Promise<string> =>
    projectPath((await addColumn(studio, idsOf(team), tasks)).project_id);
  const paths = { small: await pathTo(BOARD_SIZES.small), large: await pathTo(BOARD_SIZES.large) };
  await untilDelivered(studio);
  await runSql(studio, 'VACUUM ANALYZE');

  const browser = await launchBrowser();
  try {
    const page = await pageSignedIn(browser, studio.url, assertDefined(team[0]).token);
    const opening: Sizes<number[]> = { small: [], large: [] };
    for (let round = -ROUNDS.warmUp; round < ROUNDS.measured; round++) {
      for (const size of ['small', 'large'] as const) {
        const time = await timeOpening(page, paths[size]);
        if (round >= 0) opening[size].push(time);
      }
    }

    const frames: BoardTimes['frames'] = {};
    const record = async (name: string, action: () => Promise<unknown>): Promise<void> => {
      // Other screens' code is fetched shortly after a page opens.
      await page.waitForTimeout(3000);
      frames[name] = await framesDuring(page, action);
    };
    await timeOpening(page, paths.small);
    await record('Dragging, 50', () => drag(page));
    await record('Scrolling, 50', () => scroll(page, 3000));
    await timeOpening(page, paths.large);
    await record('Dragging, 5,000', () => drag(page));
    await record('Scrolling 1,000 cards down', () => scroll(page, SCROLLED_CARDS * 90));
    await record('Dragging there', () => drag(page));
    return { opening, frames };
  } finally {
    await browser.close();
  }
}
