import { WORKSPACE_PATH } from '../server/contract/pages';
import { assertDefined } from '../server/platform/utils/collections';
import { launchBrowser, pageSignedIn } from './browser';
import { inTurns } from './builds';
import { call } from './http';
import { printBuilds } from './print';
import { runSql } from './scaling';
import { notifying, type Person, type SeededStudio } from './seeded-studio';
import { timeOf } from './statistics';

const UNREAD = 100_000;

/** The call by which a real page's bell reads again, as it does when its member is notified. */
async function bellCallOf(studio: SeededStudio, { token }: Person): Promise<string> {
  const browser = await launchBrowser();
  try {
    const page = await pageSignedIn(browser, studio.url, token);
    await page.goto(WORKSPACE_PATH, { waitUntil: 'networkidle' });
    const [request] = await Promise.all([
      page.waitForRequest(/\/v1\/notifications\?/),
      page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"),
    ]);
    return request.url();
  } finally {
    await browser.close();
  }
}

export async function measureFullInbox(studios: SeededStudio[]): Promise<void> {
  const subjects = [];
  for (const studio of studios) {
    const project = assertDefined(studio.projects[0]);
    const [usual, flooded] = project.team as [Person, Person];
    const unread = `(SELECT id, project_id, week_time_id, number, 'TO_DO' AS status, '${flooded.id}'::uuid AS member_id
      FROM tasks, generate_series(1, 200) WHERE project_id = '${project.id}' LIMIT ${UNREAD}) AS work`;
    await runSql(studio, await notifying(studio, unread));
    await runSql(studio, 'VACUUM ANALYZE notifications');
    subjects.push({ usual, flooded, url: await bellCallOf(studio, usual) });
  }
  const results = await inTurns(
    subjects,
    { warmUp: 20, measured: 61 },
    async ({ url, usual, flooded }) => {
      const few = await timeOf(() => call('GET', url, usual.token));
      const many = await timeOf(() => call('GET', url, flooded.token));
      return { 'A usual one, ms': few, 'A full one, ms': many, 'Full, times usual': many / few };
    },
  );
  printBuilds(`The bell, with ${UNREAD} unread`, studios, results);
}
