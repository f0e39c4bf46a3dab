import type { ScratchServices } from '../cli/local/scratch-services';
import { projectPath } from '../server/contract/pages';
import { assertDefined } from '../server/platform/utils/collections';
import { launchBrowser, pageSignedIn } from './browser';
import { call } from './http';
import { type Sizes, timeInTurns, type Timing } from './scaling';
import { openSeededStudio, type SeededStudio, USUAL } from './seeded-studio';

export const DAILY_SIZES = { small: USUAL.members, large: 10 * USUAL.members };

interface Visitor {
  token: string;
  calls: Record<'board' | 'workspace', string[]>;
}

/** Opens the real pages once and notes their calls, so that the list cannot fall behind the client. */
async function visitorOf({ url, projects }: SeededStudio): Promise<Visitor> {
  const project = assertDefined(projects[0]);
  const { token } = assertDefined(project.team[0]);
  const browser = await launchBrowser();
  const callsOf = async (path: string): Promise<string[]> => {
    const page = await pageSignedIn(browser, url, token);
    const calls = new Set<string>();
    page.on('request', (request) => {
      if (request.method() === 'GET' && request.url().includes(`${url}/v`))
        calls.add(request.url());
    });
    await page.goto(path, { waitUntil: 'networkidle' });
    return [...calls];
  };
  try {
    const [board, workspace] = [
      await callsOf(projectPath(project.id)),
      await callsOf('/workspace'),
    ];
    return { token, calls: { board, workspace } };
  } finally {
    await browser.close();
  }
}

export async function measureDailyPages(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const visitors = {
    small: await visitorOf(await openSeededStudio(services.small)),
    large: await visitorOf(await openSeededStudio(services.large, { scale: 10 })),
  };
  const open =
    (page: keyof Visitor['calls']) =>
    ({ token, calls }: Visitor) =>
      Promise.all(calls[page].map((url) => call('GET', url, token)));
  const { board, workspace } = visitors.small.calls;
  return timeInTurns(
    visitors,
    {
      [`Board, ${board.length} calls`]: open('board'),
      [`Workspace, ${workspace.length} calls`]: open('workspace'),
    },
    { warmUp: 20, measured: 61 },
  );
}
