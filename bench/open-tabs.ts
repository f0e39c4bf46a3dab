import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import {
  projectPath,
  PROJECTS_PATH,
  RESOURCE_PATHS,
  WORKSPACE_PATH,
} from '../server/contract/pages';
import { assertDefined } from '../server/platform/utils/collections';
import { launchBrowser, pageSignedIn } from './browser';
import { inTurns } from './builds';
import { call } from './http';
import { printBuilds } from './print';
import { cpuMsOf, familyOf } from './processes';
import { runSql } from './scaling';
import { type SeededStudio, THIS_WEEK } from './seeded-studio';
import { nowMs } from './statistics';

const TABS_OF_A_PAGE = 5;
const SETTLING_MS = 5000;
const ESTIMATES = { count: 40, everyMs: 500 };

/** Of the services, the APIs and the workers. Those of a build that waits for its turn are idle. */
async function serverCpuMs(): Promise<number> {
  const family = await familyOf(process.pid);
  return cpuMsOf(family.filter(({ command }) => /main\.js (api|worker)|postgres/.test(command)));
}

/** Members of the first project, and of the next, each with one tab. Gives a count of each page's calls. */
async function openTabs(
  browser: Browser,
  { url, projects }: SeededStudio,
): Promise<Map<string, number>> {
  const people = projects.flatMap(({ team }) => team);
  const pages: Record<string, (index: number) => string> = {
    boards: () => projectPath(assertDefined(projects[0]).id),
    workspaces: () => WORKSPACE_PATH,
    'project lists': () => PROJECTS_PATH,
    'resource grids': (index) => (index % 2 ? RESOURCE_PATHS.projects : RESOURCE_PATHS.teammates),
  };
  const calls = new Map<string, number>();
  for (let index = 0; index < TABS_OF_A_PAGE; index++) {
    for (const [name, pathOf] of Object.entries(pages)) {
      const page = await pageSignedIn(browser, url, assertDefined(people.shift()).token);
      page.on('request', (request) => {
        if (/\/v\d\//.test(request.url())) calls.set(name, (calls.get(name) ?? 0) + 1);
      });
      await page.goto(pathOf(index), { waitUntil: 'networkidle' });
    }
  }
  await sleep(SETTLING_MS);
  return calls;
}

async function measureRound(
  browser: Browser,
  studio: SeededStudio,
): Promise<Record<string, number>> {
  const calls = await openTabs(browser, studio);
  const tasks = await runSql<{ id: string; member_id: string }>(
    studio,
    `SELECT id, member_id FROM tasks JOIN task_assignees ON task_id = id
     WHERE project_id = $1 AND week_time_id = $2 AND status <> 'BACKLOG' ORDER BY number`,
    [studio.projects[0]?.id, THIS_WEEK],
  );
  const edit = (task: { id: string } | undefined, body: object): Promise<unknown> =>
    call('PUT', `${studio.url}/v1/week-goal-tasks/${task?.id}`, studio.adminToken, body);
  const costOf = async (
    name: string,
    action: () => Promise<unknown>,
  ): Promise<Record<string, number>> => {
    for (const page of calls.keys()) calls.set(page, 0);
    const before = await serverCpuMs();
    await action();
    await sleep(SETTLING_MS);
    const counts = [...calls].map(([page, count]): [string, number] => [
      `${name}: calls from ${page}`,
      count,
    ]);
    return { ...Object.fromEntries(counts), [`${name}: CPU, ms`]: (await serverCpuMs()) - before };
  };

  // Its assignee has the first board open, and is notified there.
  const renamed = tasks.find(({ member_id }) => member_id === studio.projects[0]?.team[0]?.id);
  return {
    ...(await costOf('No change', () => Promise.resolve())),
    ...(await costOf('A rename', () => edit(renamed, { name: `Renamed ${nowMs()}` }))),
    ...(await costOf('Estimates', async () => {
      for (let count = 0; count < ESTIMATES.count; count++) {
        const estimate_hour = 1 + Math.floor(count / tasks.length);
        await Promise.all([
          edit(tasks[count % tasks.length], { estimate_hour }),
          sleep(ESTIMATES.everyMs),
        ]);
      }
    })),
  };
}

export async function measureOpenTabs(studios: SeededStudio[]): Promise<void> {
  const results = await inTurns(studios, { warmUp: 0, measured: 1 }, async (studio) => {
    const browser = await launchBrowser();
    return measureRound(browser, studio).finally(() => browser.close());
  });
  printBuilds(
    `Twenty open tabs, and ${ESTIMATES.count} estimates at two a second`,
    studios,
    results,
  );
}
